import { Plus } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ApiToken } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh, useApi } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { NameInput } from "../../../shared/forms/fields.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { CopyField } from "../../../shared/share/copy-field.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Row, Rows } from "./row.tsx";
import styles from "./settings.module.css";

export function Tokens({ path }: { path: string }): ReactNode {
  const t = useTranslations("settings.tokens");
  const format = useFormatter();
  const { data, error, mutate } = useApi<{ tokens: ApiToken[] }>(`${path}/tokens`);
  const [making, setMaking] = useState(false);
  const [revoking, setRevoking] = useState<ApiToken | null>(null);

  function describe({ accountName, createdAt }: ApiToken): string {
    return `${accountName} · ${format.dateTime(new Date(createdAt), { dateStyle: "medium" })}`;
  }

  const make = (
    <Button icon={Plus} onClick={() => setMaking(true)}>
      {t("new")}
    </Button>
  );
  return (
    <Card title={t("title")} actions={make}>
      <p className={styles.note}>
        {t.rich("about", { link: (words) => <a href="/api/openapi.json">{words}</a> })}
      </p>
      <ErrorNotice error={error} />
      <Rows>
        {data?.tokens.map((token) => (
          <Row key={token.id} title={token.name} detail={describe(token)}>
            <Button variant="quiet" onClick={() => setRevoking(token)}>
              {t("revoke")}
            </Button>
          </Row>
        ))}
      </Rows>
      {making && <NewToken path={path} onClose={() => setMaking(false)} />}
      {revoking && (
        <Confirm
          title={t("revokeTitle", { name: revoking.name })}
          verb={t("revoke")}
          onConfirm={() =>
            api(`${path}/tokens/${revoking.id}`, { method: "DELETE" }).finally(mutate)
          }
          onClose={() => setRevoking(null)}
        >
          {t("revokeHint")}
        </Confirm>
      )}
    </Card>
  );
}

function NewToken({ path, onClose }: { path: string; onClose: () => void }): ReactNode {
  const t = useTranslations("settings.tokens");
  const [made, setMade] = useState<{ token: string } | null>(null);

  async function make(typed: FieldReader): Promise<void> {
    const body = { name: typed("name") };
    setMade(await api<{ token: string }>(`${path}/tokens`, { method: "POST", body }));
    await refresh(`${path}/tokens`);
  }

  return (
    <Dialog title={t("new")} onClose={onClose}>
      {made ? (
        <>
          <CopyField label={t("token")} value={made.token} />
          <p className={styles.note}>{t("shownOnce")}</p>
        </>
      ) : (
        <Form submit={t("make")} onSubmit={make}>
          <NameInput name="name" label={t("purpose")} />
        </Form>
      )}
    </Dialog>
  );
}
