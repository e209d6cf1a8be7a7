import {
  defaultRules,
  type Rules,
  switchNames,
} from "../../../../services/games/werewolf/rules.ts";
import {
  switchValueName,
  switchWords,
} from "../../../../services/games/werewolf/words/switches.ts";
import { joined, type Wording } from "../../../../services/games/wording.ts";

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
