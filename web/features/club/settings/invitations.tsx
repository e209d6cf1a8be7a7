import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Invitation } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { useMoment } from "../../../shared/i18n/day.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { InviteDialog } from "./invite-dialog.tsx";
import { Row, Rows } from "./row.tsx";
import styles from "./settings.module.css";

export function Invitations({ path }: { path: string }): ReactNode {
  const t = useTranslations("settings.invitations");
  const roleName = useTranslations("account.roles");
  const moment = useMoment();
  const { data, error, mutate } = useApi<{ invitations: Invitation[] }>(`${path}/invitations`);
  const [inviting, setInviting] = useState(false);
  const [revoking, setRevoking] = useState<Invitation | null>(null);

  function describe({ uses, maxUses, expiresAt }: Invitation): string {
    const until = moment(expiresAt);
    return t("detail", { uses, maxUses, until });
  }

  const invite = (
    <Button variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
      {t("invite")}
    </Button>
  );
  return (
    <Card title={t("title")} actions={invite}>
      <ErrorNotice error={error} />
      {data?.invitations.length === 0 && <p className={styles.note}>{t("none")}</p>}
      <Rows>
        {data?.invitations.map((invitation) => (
          <Row key={invitation.id} title={roleName(invitation.role)} detail={describe(invitation)}>
            <Button variant="quiet" onClick={() => setRevoking(invitation)}>
              {t("revoke")}
            </Button>
          </Row>
        ))}
      </Rows>
      {inviting && <InviteDialog path={path} onClose={() => setInviting(false)} />}
      {revoking && (
        <Confirm
          title={t("revokeTitle")}
          verb={t("revoke")}
          onConfirm={() =>
            api(`${path}/invitations/${revoking.id}`, { method: "DELETE" }).finally(mutate)
          }
          onClose={() => setRevoking(null)}
        >
          {t("revokeHint")}
        </Confirm>
      )}
    </Card>
  );
}
