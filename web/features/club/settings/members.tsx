import { Ellipsis, KeyRound, UserMinus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Member, SecretLink } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { Form } from "../../../shared/forms/form.tsx";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { PlayerChoice } from "./player-choice.tsx";
import { RoleChoice } from "./role-choice.tsx";
import { Row, Rows } from "./row.tsx";
import styles from "./settings.module.css";

interface Props {
  path: string;
  members: Member[];
  me: Member | undefined;
}

export function Members({ path, members, me }: Props): ReactNode {
  const t = useTranslations("settings.members");
  const roleName = useTranslations("account.roles");
  const [openId, setOpenId] = useState<string | null>(null);
  const owns = me?.role === "owner";
  const open = members.find((member) => member.id === openId);

  function describe({ username, player }: Member): string {
    return dotted(username, player && t("playsAs", { name: player.name }));
  }

  return (
    <Card title={t("title")} subtitle={t("count", { count: members.length })}>
      <Rows>
        {members.map((member) => (
          <Row
            key={member.id}
            title={member === me ? t("you", { name: member.name }) : member.name}
            person={member.player ?? { name: member.name }}
            detail={describe(member)}
          >
            <Tag tone={member.role === "member" ? "plain" : "info"}>{roleName(member.role)}</Tag>
            {owns && (
              <IconButton
                icon={Ellipsis}
                label={t("manage", { name: member.name })}
                onClick={() => setOpenId(member.id)}
              />
            )}
          </Row>
        ))}
      </Rows>
      {owns && open && (
        <MemberDialog
          path={path}
          member={open}
          isMe={open === me}
          onClose={() => setOpenId(null)}
        />
      )}
    </Card>
  );
}

interface DialogProps {
  path: string;
  member: Member;
  isMe: boolean;
  onClose: () => void;
}

function MemberDialog({ path, member, isMe, onClose }: DialogProps): ReactNode {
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
