import { Minus, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { textLimits } from "../../../../services/engine/text.ts";
import { findNamed } from "../../../../services/engine/typed-name.ts";
import { customRole } from "../../../../services/games/werewolf/roles/custom.ts";
import { builtInRoles, roleOf } from "../../../../services/games/werewolf/roles/index.ts";
import { type Group, groups, type Role } from "../../../../services/games/werewolf/roles/role.ts";
import { makeBoard, seatLimits, seatsOf } from "../../../../services/games/werewolf/rules/board.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import { groupNames } from "../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { TextField } from "../../../shared/ui/field.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { groupTones } from "../table/seat-display.ts";
import styles from "./new-match.module.css";

interface CustomRoleProps {
  /** The roles whose names a new one may not have. */
  taken: readonly Role[];
  full: boolean;
  onAdd: (role: Role) => void;
}

function CustomRoleForm({ taken, full, onAdd }: CustomRoleProps): ReactNode {
  const t = useTranslations("newMatch.custom");
  const say = useWording();
  const [typed, setTyped] = useState("");
  const [group, setGroup] = useState<Group>("god");
  const name = typed.trim();
  const isTaken = findNamed(taken, name) !== undefined;
  return (
    <form
      className={styles.customRole}
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(customRole(name, group));
        setTyped("");
      }}
    >
      <TextField
        label={t("name")}
        hint={t("hint")}
        error={isTaken ? t("taken") : null}
        maxLength={textLimits.name}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Segmented
        label={t("group")}
        options={groups.map((value) => ({ value, label: say(groupNames[value]) }))}
        value={group}
        onChange={setGroup}
      />
      <Button type="submit" disabled={!name || isTaken || full}>
        {t("add")}
      </Button>
    </form>
  );
}

interface Props {
  board: Board;
  onChange: (board: Board) => void;
}

export function BoardBuilder({ board, onChange }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const say = useWording();
  const roles = board.map(roleOf);
  const spare = builtInRoles.filter((role) => !roles.includes(role));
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
              onClick={() => setCount(role, countOf(role) - 1)}
            />
            <b>{countOf(role)}</b>
            <IconButton
              icon={Plus}
              label={t("more", { role: say(role.name) })}
              disabled={full || role.single}
              onClick={() => setCount(role, countOf(role) + 1)}
            />
          </li>
        ))}
      </ul>
      {groups.map((group) => (
        <fieldset key={group} className={styles.group}>
          <legend>{t(`add.${group}`)}</legend>
          <div className={styles.spare}>
            {spare
              .filter((role) => role.group === group)
              .map((role) => (
                <Button
                  key={role.id}
                  aria-label={t("more", { role: say(role.name) })}
                  title={role.summary && say(role.summary)}
                  disabled={full}
                  onClick={() => setCount(role, 1)}
                >
                  {say(role.name)}
                </Button>
              ))}
          </div>
        </fieldset>
      ))}
      <CustomRoleForm
        taken={[...roles, ...spare]}
        full={full}
        onAdd={(role) => setCount(role, 1)}
      />
    </>
  );
}
