import type { Wording } from "../../../../engine/wording.ts";
import { roleOf } from "../../roles/index.ts";
import type { State } from "../../rules/state.ts";
import type { Observations, SeenFact } from "./observations.ts";
import { hasCustomRole } from "./rounds.ts";

/** A deduction that was left out. */
export interface Caveat {
  readonly code:
    | "custom-role"
    | "ruled-night"
    | "early-ruling"
    | "called"
    | "nightmare"
    | "too-large";
  readonly words: Wording;
}

function caveat(code: Caveat["code"], zh: string, en: string): Caveat {
  return { code, words: { zh, en } };
}

const customRole = caveat(
  "custom-role",
  "板子里有自定义身份，技能不明，所以不从夜里死了谁、没死谁作推断。查验和胜负判定以记录为准。",
  "A custom role's skill is not known, so nothing is deduced from who did or did not die at night. Checks and the win rule are taken as recorded.",
);

const earlyRuling = caveat(
  "early-ruling",
  "公布死讯之前有人被判出局，那一刻的胜负判定没有完全用上。",
  "A seat was put out before the night's deaths were announced, and the win check at that moment is not used in full.",
);

const called = caveat(
  "called",
  "胜负由法官判定，不从结果作推断。",
  "The judge called the result, so nothing is deduced from it.",
);

const nightmare = caveat(
  "nightmare",
  "狼队不能刀人时，不推断梦魇恐惧的是哪一位狼人。",
  "Where the pack had no knife, nothing is deduced about which wolf the nightmare frightened.",
);

const tooLarge = caveat(
  "too-large",
  "身份种类太多，算不过来，所以不推断夜里可能发生了什么。",
  "There are too many cases to follow, so nothing is deduced about what could have happened at night.",
);

function ruledNight(night: number): Caveat {
  return caveat(
    "ruled-night",
    `第${night}夜的死亡由法官裁定，不从这一夜的死讯作推断。`,
    `The deaths of night ${night} were a ruling, so nothing is deduced from them.`,
  );
}

/** Only then could it matter whom else he might have frightened. */
function fearIsTangled({ board }: State): boolean {
  return board.map(roleOf).some(({ inherits, linkedDeath }) => {
    return inherits !== undefined || linkedDeath !== undefined;
  });
}

function caveatsAt({ fact, before }: SeenFact): Caveat[] {
  if (fact.type === "ended") return fact.ending.called ? [called] : [];
  if (fact.type === "ruled")
    return fact.subject === "put-out" && before.doomed ? [earlyRuling] : [];
  if (fact.type !== "told" || fact.news.about !== "blocked") return [];
  const isWolf = before.board.some(
    ({ role, group }) => group === "wolf" && role === before.roles[fact.seat],
  );
  return isWolf && fearIsTangled(before) ? [nightmare] : [];
}

export function caveatsOf(
  { known, ruledNights, steps }: Observations,
  nightsCounted: boolean,
): Caveat[] {
  const nights = hasCustomRole(known) ? [customRole] : ruledNights.map(ruledNight);
  const others = new Set(steps.flat().flatMap(caveatsAt));
  return [...(nightsCounted ? nights : [tooLarge]), ...others];
}
