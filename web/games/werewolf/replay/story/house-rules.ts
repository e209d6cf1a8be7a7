import { joined, type Wording } from "../../../../../services/engine/wording.ts";
import {
  defaultRules,
  type Rules,
  switchNames,
} from "../../../../../services/games/werewolf/rules/rules.ts";
import {
  switchValueName,
  switchWords,
} from "../../../../../services/games/werewolf/words/switches.ts";

interface HouseRule {
  readonly sentence: Wording;
  readonly usual: boolean;
}

export function houseRules(rules: Rules): HouseRule[] {
  return switchNames.map((name) => {
    const parts = [switchWords[name].name, switchValueName(name, rules[name])];
    return {
      sentence: joined(parts, { zh: "：", en: ": " }),
      usual: rules[name] === defaultRules[name],
    };
  });
}
