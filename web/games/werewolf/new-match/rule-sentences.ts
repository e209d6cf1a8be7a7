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

export function unusualSwitches(rules: HouseRules): typeof switchNames {
  return switchNames.filter((name) => rules[name] !== defaultRules[name]);
}

/** A sentence for each switch: unless they are named, for those that differ from the usual. */
export function ruleSentences(rules: HouseRules, names = unusualSwitches(rules)): Wording[] {
  return names.map((name) => {
    const parts = [switchWords[name].name, switchValueName(name, rules[name])];
    return joined(parts, { zh: "：", en: ": " });
  });
}
