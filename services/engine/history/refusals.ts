import type { Seat } from "../contract.ts";
import { type Refusal, refusal } from "../refusal.ts";

export const alreadyOpen = refusal(
  "already-open",
  "This match is already open.",
  "对局已经开始了。",
);

export const notOpen = refusal("not-open", "This match has not been opened.", "对局还没有开始。");

export const resultOnly = refusal(
  "result-only",
  "Only the result of this match was kept. It has no steps to play or change.",
  "这一局只记录了结果，没有可以录入或修改的步骤。",
);

export const hasPlay = refusal(
  "has-play",
  "The result of this match follows from its steps. Correct those.",
  "这一局的结果由过程决定，请更正相应的步骤。",
);

export const brokenOff = refusal(
  "broken-off",
  "This match was broken off, and cannot go on.",
  "这一局已中止，不能再继续。",
);

export const voided = refusal(
  "voided",
  "This match is void. To go on with it, make it official or friendly again.",
  "这一局已作废。要继续，请先改回正式局或娱乐局。",
);

export const stalePrompt = refusal(
  "stale-prompt",
  "The match has moved on, on another device, since this step was entered.",
  "录入这一步之后，对局已在另一台设备上继续。",
);

export const nothingToUndo = refusal(
  "nothing-to-undo",
  "There is nothing to undo.",
  "没有可以撤销的操作。",
);

export const noSuchStep = refusal(
  "no-such-step",
  "That step is not in this match.",
  "对局中没有这一步。",
);

export const editedTwice = refusal(
  "edited-twice",
  "One correction changes the same step twice.",
  "同一次更正里，同一步被改了两次。",
);

export const editOutOfReach = refusal(
  "edit-out-of-reach",
  "After the earlier change, the match no longer reaches a step that this correction also changes.",
  "改动前面的步骤后，对局已走不到这次要更正的另一步。",
);

export const seatsChanged = refusal(
  "seats-changed",
  "A correction cannot change the number of seats. Void this match and start another.",
  "更正不能改变座位数。请作废本局，另开一局。",
);

export const playerSeatedTwice = refusal(
  "player-seated-twice",
  "One player cannot take two seats.",
  "同一位玩家不能坐两个座位。",
);

export function seatListedTwice(seat: Seat): Refusal {
  return refusal("seat-listed-twice", `Seat ${seat} is listed twice.`, `${seat}号出现了两次。`);
}

export function noSuchSeat(seat: Seat): Refusal {
  return refusal("no-such-seat", `There is no seat ${seat} at this table.`, `本局没有${seat}号。`);
}

export function dropsSteps(count: number): Refusal {
  return refusal(
    "correction-drops-steps",
    `After this correction, later steps would no longer hold: ${count} in all.`,
    `更正后，有 ${count} 个后续步骤将不再成立。`,
  );
}

export function logFull(limit: number): Refusal {
  return refusal(
    "log-full",
    `A match holds at most ${limit} events. Call its result, or void it.`,
    `一局最多记录 ${limit} 个事件。请直接判定胜负，或作废本局。`,
  );
}
