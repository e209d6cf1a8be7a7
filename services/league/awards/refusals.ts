import { rejection } from "../../errors/rejection.ts";

export const matchChanged = rejection(
  "conflict",
  "match-changed",
  "The match has changed since these awards were proposed. Check them and confirm again.",
  "对局刚刚有改动，请核对后再确认一次。",
);

export const decidedMeanwhile = rejection(
  "conflict",
  "awards-decided",
  "Another judge has just decided the awards. Check them before you change them.",
  "另一位法官刚刚评定了本局，请核对后再改。",
);

export const seatBarred = rejection(
  "invalid",
  "seat-barred",
  "A seat that was disqualified, or fined 3 or more, can be neither MVP nor SVP.",
  "被判出局或违规扣满 3 分的玩家不能评 MVP 或 SVP。",
);

export const twoAwards = rejection(
  "invalid",
  "two-awards",
  "One seat cannot have two awards.",
  "同一位玩家不能同时得两个奖项。",
  "awards",
);
