import { type Preset, presets, standardPreset } from "../../services/games/werewolf/presets.ts";
import { defaultRules, type Rules, withDefaults } from "../../services/games/werewolf/rules.ts";
import type { Board } from "../../services/games/werewolf/state.ts";

/** The set-up of a new match of Werewolf. */
export interface Draft {
  readonly board: Board;
  readonly rules: Rules;
}

export function blankDraft(): Draft {
  return { board: standardPreset.board, rules: defaultRules };
}

/** The switches that go with a board follow it. The club's other house rules stay. */
export function withPreset(draft: Draft, preset: Preset): Draft {
  const boardBound = presets.flatMap(({ rules }) => Object.keys(rules));
  const kept = Object.entries(draft.rules).filter(([name]) => !boardBound.includes(name));
  const rules = withDefaults({ ...Object.fromEntries(kept), ...preset.rules });
  return { ...draft, board: preset.board, rules };
}
