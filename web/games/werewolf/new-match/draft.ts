import type { Typed } from "../../../../services/engine/contract.ts";
import { makeBoard, makeBoardKey } from "../../../../services/games/werewolf/rules/board.ts";
import type { CommandOf } from "../../../../services/games/werewolf/rules/commands.ts";
import {
  type HouseRules,
  type Switch,
  switchNames,
  withDefaults,
} from "../../../../services/games/werewolf/rules/house-rules.ts";
import {
  type BoardPreset,
  presets,
  standardPreset,
} from "../../../../services/games/werewolf/rules/presets.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";

/** The set-up of a new match of Werewolf. */
export interface SetUpDraft {
  readonly board: Board;
  readonly rules: HouseRules;
}

export function presetOf(board: Board): BoardPreset | undefined {
  const key = makeBoardKey(board);
  return presets.find((preset) => makeBoardKey(preset.board) === key);
}

/** The league's switches, and over them the board's own. */
export function rulesUnder({ rules }: Pick<Regulations, "rules">, board: Board): HouseRules {
  return withDefaults({ ...rules, ...presetOf(board)?.rules });
}

/** The league's first board, or else the standard one. */
export function draftUnder(regulations: Regulations): SetUpDraft {
  const { board } = presets.find(({ id }) => id === regulations.boards[0]) ?? standardPreset;
  return { board, rules: rulesUnder(regulations, board) };
}

/** These make a board what it is, so no league sets them. */
export const boardsOwnSwitches: readonly Switch[] = ["firstNightKnife", "puppet"];

/** A board that was built from a small one still has that one's switches. */
const sizeSwitches: readonly Switch[] = ["sheriff", "winRule"];

/** The switches that go with a board follow it. The club's other house rules stay. */
export function withPreset(
  draft: SetUpDraft,
  preset: BoardPreset,
  regulations: Regulations,
): SetUpDraft {
  const ofLast = Object.keys(presetOf(draft.board)?.rules ?? {});
  const bound = [...boardsOwnSwitches, ...sizeSwitches, ...ofLast];
  const kept = Object.entries(draft.rules).filter(([name]) => !bound.includes(name));
  const rules = withDefaults({
    ...regulations.rules,
    ...Object.fromEntries(kept),
    ...preset.rules,
  });
  return { ...draft, board: preset.board, rules };
}

/** Under another league: the board stays, and so does each switch that was changed by hand. */
export function movedDraft(draft: SetUpDraft, from: Regulations, to: Regulations): SetUpDraft {
  const expected = rulesUnder(from, draft.board);
  const changed = switchNames.filter((name) => draft.rules[name] !== expected[name]);
  const kept = Object.fromEntries(changed.map((name) => [name, draft.rules[name]]));
  return { ...draft, rules: { ...rulesUnder(to, draft.board), ...kept } };
}

export function readSetUp(setUp: Typed): SetUpDraft {
  const { board, rules } = setUp as CommandOf<"set-up">;
  return { board: makeBoard(board), rules: withDefaults(rules) };
}

export function makeSetUp({ board, rules }: SetUpDraft): CommandOf<"set-up"> {
  return { type: "set-up", board, rules };
}

/** A board's key leaves these out. The database does not keep the order of their fields. */
function customRulesOf(board: Board): string {
  const rules = board.map(({ rule }) => rule);
  const fields = rules.flatMap((rule) => Object.keys(rule ?? {}));
  return JSON.stringify(rules, fields.sort());
}

export function isSameDraft(one: SetUpDraft, other: SetUpDraft): boolean {
  const sameRules = switchNames.every((name) => one.rules[name] === other.rules[name]);
  const sameCards = makeBoardKey(one.board) === makeBoardKey(other.board);
  return sameRules && sameCards && customRulesOf(one.board) === customRulesOf(other.board);
}
