import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { textLimits } from "../../../../services/engine/text.ts";
import { findNamed } from "../../../../services/engine/typed-name.ts";
import { customRole } from "../../../../services/games/werewolf/roles/custom.ts";
import { type Group, groups, type Role } from "../../../../services/games/werewolf/roles/role.ts";
import { groupNames } from "../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { TextField } from "../../../shared/ui/field.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import styles from "./new-match.module.css";

interface Props {
  /** The roles whose names a new one may not have. */
  taken: readonly Role[];
  full: boolean;
  onAdd: (role: Role) => void;
}

export function CustomRoleForm({ taken, full, onAdd }: Props): ReactNode {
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
