import { Ellipsis } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Member } from "../../../../services/clubs/replies.ts";
import { IconButton } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { MemberDialog } from "./member-dialog.tsx";
import { Row, Rows } from "./row.tsx";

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
