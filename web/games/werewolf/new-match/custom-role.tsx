import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { textLimits } from "../../../../services/engine/text.ts";
import { customId, customName, findNamed } from "../../../../services/engine/typed-name.ts";
import type { CustomRule } from "../../../../services/games/werewolf/roles/custom-rule.ts";
import { builtInRoles, roleOf } from "../../../../services/games/werewolf/roles/index.ts";
import { type Group, groups, type RoleId } from "../../../../services/games/werewolf/roles/role.ts";
import type { Card } from "../../../../services/games/werewolf/rules/state.ts";
import { describeRule } from "../../../../services/games/werewolf/words/custom-rule.ts";
import { groupNames } from "../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Checkbox, TextField } from "../../../shared/ui/field.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import styles from "./custom-role.module.css";
import type { SetUpDraft } from "./draft.ts";
import { RuleFields } from "./rule-fields.tsx";

/** A custom role as it is being typed. */
export interface RoleDraft {
  /** The card on the board that it will replace. */
  readonly replaces: RoleId | null;
  readonly name: string;
  readonly group: Group;
  readonly rule: CustomRule | null;
}

export const blankRole: RoleDraft = { replaces: null, name: "", group: "god", rule: null };

export function roleDraftOf({ role, group, rule }: Card): RoleDraft {
  return { replaces: role, name: customName(role) ?? "", group, rule: rule ?? null };
}

interface Props {
  draft: SetUpDraft;
  role: RoleDraft;
  /** The board has no room for another card. */
  full: boolean;
  onChange: (role: RoleDraft) => void;
  onSave: (card: Omit<Card, "count">) => void;
}

export function CustomRoleForm({ draft, role, full, onChange, onSave }: Props): ReactNode {
  const t = useTranslations("newMatch.custom");
  const say = useWording();
  const { replaces, group, rule } = role;
  const name = role.name.trim();
  // A saved role keeps its name, though a built-in one has since been given it.
  const isKept = customId(name) === replaces;
  const others = draft.board.filter((card) => card.role !== replaces).map(roleOf);
  const isBuiltIn = !isKept && findNamed(builtInRoles, name) !== undefined;
  const isTaken = !isKept && findNamed(others, name) !== undefined;
  const clash = isTaken ? t("taken") : isBuiltIn && t("builtIn");
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSave({ role: customId(name), group, ...(rule && { rule }) });
      }}
    >
      <TextField
        // Editing a role from the list above brings the form into view.
        key={replaces}
        autoFocus={replaces !== null}
        label={t("name")}
        error={clash || null}
        maxLength={textLimits.name}
        value={role.name}
        onChange={(event) => onChange({ ...role, name: event.target.value })}
      />
      <Segmented
        label={t("group")}
        options={groups.map((value) => ({ value, label: say(groupNames[value]) }))}
        value={group}
        onChange={(chosen) =>
          onChange({ ...role, group: chosen, rule: rule && { ...rule, pack: undefined } })
        }
      />
      <Checkbox
        label={t("hasRule")}
        checked={rule !== null}
        onChange={({ target }) => onChange({ ...role, rule: target.checked ? {} : null })}
      />
      {rule && (
        <RuleFields
          draft={draft}
          group={group}
          rule={rule}
          onChange={(changed) => onChange({ ...role, rule: changed })}
        />
      )}
      <p className={styles.reading} aria-live="polite">
        {rule ? say(describeRule(group, rule)) : t("hint")}
        {group === "third" && ` ${t("thirdHint")}`}
      </p>
      <div className={styles.actions}>
        {replaces && <Button onClick={() => onChange(blankRole)}>{t("cancel")}</Button>}
        <Button type="submit" disabled={!name || Boolean(clash) || (full && !replaces)}>
          {t(replaces ? "keep" : "add")}
        </Button>
      </div>
    </form>
  );
}
