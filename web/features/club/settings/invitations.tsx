import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ClubRole } from "../../../../services/clubs/club.ts";
import type { Invitation, SecretLink } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh, useApi } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { useMoment } from "../../../shared/i18n/day.ts";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { SelectField } from "../../../shared/ui/field.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { RoleChoice } from "./role-choice.tsx";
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

function InviteDialog({ path, onClose }: { path: string; onClose: () => void }): ReactNode {
  const t = useTranslations("settings.invitations");
  const roleName = useTranslations("account.roles");
  const [role, setRole] = useState<ClubRole>("member");
  const [link, setLink] = useState<SecretLink | null>(null);
  // A link for members goes to the group chat; one with more rights, to one person.
  const usualUses = role === "member" ? 50 : 1;

  async function invite(typed: FieldReader): Promise<void> {
    const body = { role, maxUses: Number(typed("maxUses")), days: Number(typed("days")) };
    setLink(await api<SecretLink>(`${path}/invitations`, { method: "POST", body }));
    await refresh(`${path}/invitations`);
  }

  return (
    <Dialog title={link ? t("made", { role: roleName(role) }) : t("invite")} onClose={onClose}>
      {link ? (
        <ShareLink path={link.path} />
      ) : (
        <Form submit={t("make")} onSubmit={invite}>
          <RoleChoice value={role} onChange={setRole} />
          <div className={styles.pair}>
            <SelectField key={usualUses} name="maxUses" label={t("uses")} defaultValue={usualUses}>
              {[1, 5, 20, 50, 500].map((count) => (
                <option key={count} value={count}>
                  {t("people", { count })}
                </option>
              ))}
            </SelectField>
            <SelectField name="days" label={t("lasts")} defaultValue={7}>
              {[1, 7, 30].map((count) => (
                <option key={count} value={count}>
                  {t("days", { count })}
                </option>
              ))}
            </SelectField>
          </div>
        </Form>
      )}
    </Dialog>
  );
}
