import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ClubRole } from "../../../../services/clubs/club.ts";
import type { SecretLink } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { SelectField } from "../../../shared/ui/field.tsx";
import { RoleChoice } from "./role-choice.tsx";
import styles from "./settings.module.css";

export function InviteDialog({ path, onClose }: { path: string; onClose: () => void }): ReactNode {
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
