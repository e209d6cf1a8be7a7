import { joined, type Wording } from "../../../../../services/engine/wording.ts";
import {
  defaultRules,
  type HouseRules,
  switchNames,
} from "../../../../../services/games/werewolf/rules/house-rules.ts";
import {
  switchValueName,
  switchWords,
} from "../../../../../services/games/werewolf/words/switches.ts";

interface HouseRule {
  readonly sentence: Wording;
  readonly usual: boolean;
}

export function houseRules(rules: HouseRules): HouseRule[] {
  return switchNames.map((name) => {
    const parts = [switchWords[name].name, switchValueName(name, rules[name])];
    return {
      sentence: joined(parts, { zh: "：", en: ": " }),
      usual: rules[name] === defaultRules[name],
    };
  });
}
