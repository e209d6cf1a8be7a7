import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import {
  type HouseRules,
  type Switch,
  switchNames,
  withDefaults,
} from "../../../../services/games/werewolf/rules/house-rules.ts";
import { type BoardPreset, presets } from "../../../../services/games/werewolf/rules/presets.ts";
import type {
  EditorProps,
  RegulationsGame,
  SummaryProps,
} from "../../../features/league/regulations/game.ts";
import shared from "../../../features/league/regulations/regulations.module.css";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Options, SelectField } from "../../../shared/ui/field.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { toggled } from "../../../shared/ui/toggled.ts";
import { werewolfClocks } from "../clock-names.ts";
import { BoardGroups, presetsWithIds } from "./board-groups.tsx";
import { boardsOwnSwitches } from "./draft.ts";
import { RuleTags, Switches } from "./house-rules.tsx";
import { unusualSwitches } from "./rule-sentences.ts";
import { switchesFor } from "./switches-for.ts";

function BoardsSummary({ regulations }: SummaryProps): ReactNode {
  const t = useTranslations("newMatch.boards");
  const say = useWording();
  const listed = presetsWithIds(regulations.boards);
  if (listed.length === 0) return <p className={shared.note}>{t("noneListed")}</p>;
  return (
    <p className={shared.tags}>
      {listed.map(({ id, name }) => (
        <Tag key={id}>{say(name)}</Tag>
      ))}
    </p>
  );
}

function BoardsEditor({ regulations, onChange }: EditorProps): ReactNode {
  const t = useTranslations("newMatch.boards");
  const say = useWording();
  const { boards } = regulations;
  const list = (ids: readonly string[]): void => onChange({ ...regulations, boards: ids });
  return (
    <>
      <p className={shared.note}>{t("listHint")}</p>
      <SelectField
        label={t("first")}
        value={boards[0] ?? ""}
        disabled={boards.length === 0}
        onChange={({ target }) => list([...new Set([target.value, ...boards])])}
      >
        <Options of={presetsWithIds(boards).map(({ id, name }) => ({ id, name: say(name) }))} />
      </SelectField>
      <BoardGroups
        isChosen={({ id }) => boards.includes(id)}
        onChoose={({ id }) => list(toggled(boards, id))}
      />
    </>
  );
}

function RulesSummary({ regulations }: SummaryProps): ReactNode {
  const t = useTranslations("newMatch");
  const rules = withDefaults(regulations.rules);
  const unusual = unusualSwitches(rules);
  if (unusual.length === 0) return <p className={shared.note}>{t("unusual", { count: 0 })}</p>;
  return <RuleTags rules={rules} names={unusual} />;
}

/** Those that matter to any of the boards, and any that is set, so that it can be unset. */
function leagueSwitches(boards: readonly BoardPreset[], rules: HouseRules): Switch[] {
  const used = boards.flatMap(({ board }) => switchesFor(board, rules));
  const offered = used.filter((name) => !boardsOwnSwitches.includes(name));
  return switchNames.filter((name) => [...offered, ...unusualSwitches(rules)].includes(name));
}

function RulesEditor({ regulations, onChange }: EditorProps): ReactNode {
  const rules = withDefaults(regulations.rules);
  const boards = regulations.boards.length > 0 ? presetsWithIds(regulations.boards) : presets;

  function change(changed: HouseRules): void {
    const set = unusualSwitches(changed).map((name) => [name, changed[name]]);
    onChange({ ...regulations, rules: Object.fromEntries(set) });
  }

  return <Switches rules={rules} names={leagueSwitches(boards, rules)} onChange={change} />;
}

export const werewolfRegulations: RegulationsGame = {
  boards: { Summary: BoardsSummary, Editor: BoardsEditor },
  rules: { Summary: RulesSummary, Editor: RulesEditor },
  clocks: werewolfClocks,
};
