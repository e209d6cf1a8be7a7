import { Minus, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { makeBoard, seatLimits, seatsOf } from "../../services/games/werewolf/board.ts";
import { builtInRole, builtInRoles, roleOf } from "../../services/games/werewolf/roles/index.ts";
import type { Role } from "../../services/games/werewolf/roles/role.ts";
import type { Board } from "../../services/games/werewolf/state.ts";
import { groupNames } from "../../services/games/werewolf/words/names.ts";
import { useWording } from "../i18n/wording.ts";
import { groupTones } from "../table/seat-view.ts";
import { IconButton } from "../ui/button.tsx";
import { Tag } from "../ui/tag.tsx";
import { CustomRoleForm } from "./custom-role-form.tsx";
import styles from "./new-match.module.css";

interface Props {
  board: Board;
  onChange: (board: Board) => void;
}

export function BoardBuilder({ board, onChange }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const say = useWording();
  const roles = [...builtInRoles, ...board.filter(({ role }) => !builtInRole(role)).map(roleOf)];
  const full = seatsOf(board) >= seatLimits.most;
  const countOf = ({ id }: Role): number => board.find(({ role }) => role === id)?.count ?? 0;

  function setCount({ id, group }: Role, count: number): void {
    onChange(makeBoard([...board.filter(({ role }) => role !== id), { role: id, group, count }]));
  }

  return (
    <>
      <ul className={styles.builder}>
        {roles.map((role) => (
          <li key={role.id}>
            <span className={styles.roleName}>
              {say(role.name)}{" "}
              <Tag tone={groupTones[role.group]}>{say(groupNames[role.group])}</Tag>
            </span>
            <IconButton
              icon={Minus}
              label={t("fewer", { role: say(role.name) })}
              disabled={countOf(role) === 0}
              onClick={() => setCount(role, countOf(role) - 1)}
            />
            <b>{countOf(role)}</b>
            <IconButton
              icon={Plus}
              label={t("more", { role: say(role.name) })}
              disabled={full || (role.single && countOf(role) > 0)}
              onClick={() => setCount(role, countOf(role) + 1)}
            />
          </li>
        ))}
      </ul>
      <CustomRoleForm taken={roles} full={full} onAdd={(role) => setCount(role, 1)} />
    </>
  );
}
