import { KeyRound, UserMinus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Member, SecretLink } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { Form } from "../../../shared/forms/form.tsx";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { PlayerChoice } from "./player-choice.tsx";
import { RoleChoice } from "./role-choice.tsx";
import styles from "./settings.module.css";

interface Props {
  path: string;
  member: Member;
  isMe: boolean;
  onClose: () => void;
}

export function MemberDialog({ path, member, isMe, onClose }: Props): ReactNode {
  const t = useTranslations("settings.members");
  const { name } = member;
  const memberPath = `${path}/members/${member.id}`;
  const [role, setRole] = useState(member.role);
  const [player, setPlayer] = useState(member.player);
  const [removing, setRemoving] = useState(false);
  const [link, setLink] = useState<SecretLink | null>(null);
  const reset = useAction(async () => {
    setLink(await api<SecretLink>(`${memberPath}/reset-link`, { method: "POST" }));
  });

  async function save(): Promise<void> {
    await api(memberPath, { method: "PATCH", body: { role, playerId: player?.id ?? null } });
    await refresh();
    onClose();
  }

  async function remove(): Promise<void> {
    await api(memberPath, { method: "DELETE" });
    await refresh(path);
  }

  if (removing) {
    return (
      <Confirm
        title={t("removeTitle", { name })}
        verb={t("remove")}
        onConfirm={remove}
        onClose={onClose}
      >
        {t("removeHint")}
      </Confirm>
    );
  }
  if (link) {
    return (
      <Dialog title={t("reset")} onClose={onClose}>
        <p>{t("resetHint", { name })}</p>
        <ShareLink path={link.path} />
      </Dialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <Form submit={t("save")} onSubmit={save}>
        <RoleChoice value={role} onChange={setRole} />
        {role === "member" && member.role !== "member" && (
          <Notice tone="warning">{t("demoteHint")}</Notice>
        )}
        <PlayerChoice path={path} value={player} onChange={setPlayer} />
      </Form>
      <ErrorNotice error={reset.error} />
      {!isMe && (
        <div className={styles.pair}>
          <Button icon={KeyRound} busy={reset.busy} onClick={() => reset.run()}>
            {t("reset")}
          </Button>
          <Button icon={UserMinus} variant="danger" onClick={() => setRemoving(true)}>
            {t("remove")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
