import type { Wording } from "../../../../engine/wording.ts";
import { rolesOnBoard } from "../../rules/abilities.ts";
import { isWolf } from "../../rules/seats.ts";
import { dayBlockers, hasRoleWith, mayBlock, skillsOn } from "./board-skills.ts";

import type { FollowedNights, Unfollowed } from "./nights/followed.ts";
import type { Observations, SeenFact } from "./observations.ts";
import { hasUnknownRole } from "./rounds.ts";

/** A deduction that was left out. */
export interface Caveat {
  readonly code:
    | "custom-role"
    | "ruled-night"
    | "early-ruling"
    | "called"
    | "nightmare"
    | "too-large"
    | "skill"
    | "third-side"
    | "notice"
    | "blocked-exile"
    | "overruled"
    | "nights";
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

const thirdSide = caveat(
  "third-side",
  "可能有第三方在场，所以不从“对局还在继续”或第三方获胜作推断。",
  "A third side may be alive, so nothing is deduced from the match going on, or from a third side's win.",
);

const silentNotice = caveat(
  "notice",
  "技能可能被封，所以不从没有咆哮作推断。",
  "A skill may have been blocked, so nothing is deduced from a dawn with no growl.",
);

const blockedExile = caveat(
  "blocked-exile",
  "封技能的人在场时，被放逐而没翻牌的人可能是被封了；不追踪他封的是谁。",
  "While one who blocks skills lives, an exile who shows no card may have been blocked. Whom he blocked is not followed.",
);

const overruledAnswer = caveat(
  "overruled",
  "有查验结果是法官改判的，不从中作推断。",
  "The judge overruled the answer to a check, so nothing is deduced from it.",
);

/** What each begins with. The rest is the same. */
const reasons: Record<Exclude<Unfollowed, "skill">, Wording> = {
  "delayed-death": { zh: "死讯可能延后公布", en: "A death may be announced late" },
  "changed-sides": { zh: "有人可能已经变了阵营", en: "A seat may have changed sides" },
  disqualified: { zh: "夜里有人被判违规", en: "A seat was disqualified at night" },
  overruled: { zh: "法官改判了学到的身份", en: "The judge overruled which card was learned" },
  moved: {
    zh: "自己的技能可能落到了别人身上",
    en: "The seat's own skill may have landed elsewhere",
  },
};

function unfollowed({ count, why }: FollowedNights): Caveat[] {
  if (why === null || why === "skill") return [];
  const { zh, en } = reasons[why];
  const from =
    count > 0
      ? { zh: `第${count + 1}夜起`, en: ` from night ${count + 1} on` }
      : { zh: "", en: "" };
  return [
    caveat(
      "nights",
      `${zh}，所以${from.zh}不从夜里的死讯作推断。`,
      `${en}, so nothing is deduced from who died at night${from.en}.`,
    ),
  ];
}

/** What the board's skills give up. One that is played in full for its holder gives up nothing then. */
function droppedBySkills({ known, viewer, dealt }: Observations): Caveat[] {
  const own = viewer === "spectator" ? undefined : dealt[viewer];
  return skillsOn(known).flatMap(({ skill: { odds }, call }): Caveat[] => {
    const leeway = odds.leeway?.(known);
    const isPlayed = leeway && !leeway.moves && !leeway.lasting && !leeway.unbounded;
    const words = odds.drops?.(known);
    return words && !(isPlayed && call.role.id === own) ? [{ code: "skill", words }] : [];
  });
}

function droppedByRoles({ known }: Observations): Caveat[] {
  const senses = rolesOnBoard(known).some(({ notice }) => notice && notice.odds !== "acted");
  return [
    ...(hasRoleWith(known, "thirdSide") ? [thirdSide] : []),
    ...(hasRoleWith(known, "whenExiled") && dayBlockers(known).length > 0 ? [blockedExile] : []),
    ...(senses && mayBlock(known) ? [silentNotice] : []),
  ];
}

function caveatsAt({ overruled }: Observations, { fact, before }: SeenFact): Caveat[] {
  if (fact.type === "ended") return fact.ending.called ? [called] : [];
  if (fact.type === "acted") {
    const isOverruled = overruled.some(
      (use) => use.skill === fact.act.skill && use.round === before.round,
    );
    return isOverruled ? [overruledAnswer] : [];
  }
  if (fact.type === "disqualified" || (fact.type === "ruled" && fact.subject === "put-out"))
    return before.doomed ? [earlyRuling] : [];
  if (fact.type !== "told" || fact.news.about !== "blocked") return [];
  // Only then could it matter whom else he might have frightened.
  const isTangled = hasRoleWith(before, "inherits") || hasRoleWith(before, "linkedDeath");
  return isWolf(before, fact.seat) && isTangled ? [nightmare] : [];
}

export function caveatsOf(
  observations: Observations,
  followed: FollowedNights,
  isTooLarge: boolean,
): Caveat[] {
  const { known, ruledNights, steps } = observations;
  const nights = hasUnknownRole(known) ? [customRole] : ruledNights.map(ruledNight);
  const all = [
    ...(isTooLarge ? [tooLarge] : nights),
    ...droppedBySkills(observations),
    ...droppedByRoles(observations),
    ...unfollowed(followed),
    ...steps.flat().flatMap((seen) => caveatsAt(observations, seen)),
  ];
  return [...new Map(all.map((each) => [each.words.en, each])).values()];
}
