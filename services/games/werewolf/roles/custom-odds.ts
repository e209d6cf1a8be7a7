import type { Wording } from "../../../engine/wording.ts";
import type { CustomEffect } from "./custom-rule.ts";
import { type Leeway, type SkillOdds, unnoticed } from "./odds.ts";
import { swapOdds } from "./swap-odds.ts";

function loosely(leeway: Leeway, words: Wording): SkillOdds {
  return { ...unnoticed, leeway: () => leeway, drops: () => words };
}

/** A club's own skill is not tried seat by seat: its effect says the most that it may have done. */
export function customOdds(
  name: string,
  effect: CustomEffect | undefined,
  seats: number,
): SkillOdds {
  switch (effect) {
    case "kill":
      return loosely(
        { kills: seats },
        {
          zh: `${name}在场的夜里都可能多死人，不追踪他的次数限制。`,
          en: `While ${name} lives, any night may take more seats. The limits of that skill are not followed.`,
        },
      );
    case "protect":
      // It may also kill, with the antidote on the same seat (同守同救).
      return loosely(
        { saves: true, kills: 1 },
        {
          zh: `${name}在场的夜里刀都可能被挡，不追踪他的次数限制。`,
          en: `While ${name} lives, any knife may have been stopped. The limits of that skill are not followed.`,
        },
      );
    case "block":
      return loosely(
        { unbounded: true },
        {
          zh: `不追踪${name}封了谁，所以不从夜里的死讯作推断。`,
          en: `Whom ${name} blocked is not followed, so nothing is deduced from who died at night.`,
        },
      );
    case "swap":
      return swapOdds;
    default:
      return unnoticed;
  }
}
