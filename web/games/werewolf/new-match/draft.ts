import type { Typed } from "../../../../services/engine/contract.ts";
import { makeBoard, makeBoardKey } from "../../../../services/games/werewolf/rules/board.ts";
import type { CommandOf } from "../../../../services/games/werewolf/rules/commands.ts";
import {
  defaultRules,
  type HouseRules,
  switchNames,
  withDefaults,
} from "../../../../services/games/werewolf/rules/house-rules.ts";
import {
  type BoardPreset,
  presets,
  standardPreset,
} from "../../../../services/games/werewolf/rules/presets.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";

/** The set-up of a new match of Werewolf. */
export interface SetUpDraft {
  readonly board: Board;
  readonly rules: HouseRules;
}

export function blankDraft(): SetUpDraft {
  return { board: standardPreset.board, rules: defaultRules };
}

/** The switches that go with a board follow it. The club's other house rules stay. */
export function withPreset(draft: SetUpDraft, preset: BoardPreset): SetUpDraft {
  const boardBound = presets.flatMap(({ rules }) => Object.keys(rules));
  const kept = Object.entries(draft.rules).filter(([name]) => !boardBound.includes(name));
  const rules = withDefaults({ ...Object.fromEntries(kept), ...preset.rules });
  return { ...draft, board: preset.board, rules };
}

export function readSetUp(setUp: Typed): SetUpDraft {
  const { board, rules } = setUp as CommandOf<"set-up">;
  return { board: makeBoard(board), rules: withDefaults(rules) };
}

export function makeSetUp({ board, rules }: SetUpDraft): CommandOf<"set-up"> {
  return { type: "set-up", board, rules };
}

export function isSameDraft(one: SetUpDraft, other: SetUpDraft): boolean {
  const sameRules = switchNames.every((name) => one.rules[name] === other.rules[name]);
  return sameRules && makeBoardKey(one.board) === makeBoardKey(other.board);
}
