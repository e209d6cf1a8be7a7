import { joined, type Wording } from "../../../../services/engine/wording.ts";
import {
  defaultRules,
  type HouseRules,
  switchNames,
} from "../../../../services/games/werewolf/rules/house-rules.ts";
import {
  switchValueName,
  switchWords,
} from "../../../../services/games/werewolf/words/switches.ts";
import type { SetUpDraft } from "./draft.ts";
import { switchesFor } from "./switches-for.ts";

export function unusualSwitches(rules: HouseRules): typeof switchNames {
  return switchNames.filter((name) => rules[name] !== defaultRules[name]);
}

export function ruleSentences(rules: HouseRules, names: typeof switchNames): Wording[] {
  return names.map((name) => {
    const parts = [switchWords[name].name, switchValueName(name, rules[name])];
    return joined(parts, { zh: "：", en: ": " });
  });
}

/** Of the switches that matter to the board, those that differ from the usual. */
export function unusualSentences({ board, rules }: SetUpDraft): Wording[] {
  const names = switchesFor(board, rules).filter((name) => rules[name] !== defaultRules[name]);
  return ruleSentences(rules, names);
}
