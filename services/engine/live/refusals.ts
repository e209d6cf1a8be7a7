import { type Refusal, refusal } from "../refusal.ts";

export const notLive = refusal(
  "not-live",
  "This match is not being played live.",
  "这局不在进行中。",
);

export const alreadyLive = refusal(
  "already-live",
  "This match is live already.",
  "对局已经在进行了。",
);
export const paused = refusal("paused", "The match is paused.", "对局已暂停。");
export const notPaused = refusal("not-paused", "The match is not paused.", "对局没有暂停。");

export const tooLate = refusal(
  "stale-prompt",
  "The match has moved on since that was asked.",
  "这一步已经过去了。",
);

export const notAsked = refusal("not-asked", "You cannot do that now.", "你现在不能这样操作。");

export function tooManyChoices(limit: number): Refusal {
  return refusal(
    "too-many-moves",
    `A seat may choose ${limit} times in one turn. Your latest choice stands.`,
    `一轮里最多选 ${limit} 次，以上一次的选择为准。`,
  );
}

export function tooManyLines(limit: number): Refusal {
  return refusal(
    "too-many-moves",
    `A seat may send ${limit} lines and claims in one turn.`,
    `一轮里最多发 ${limit} 条消息或表态。`,
  );
}
