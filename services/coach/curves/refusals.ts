import { refusal } from "../../engine/refusal.ts";
import { Rejection } from "../../errors/rejection.ts";

export function notOver(): Rejection {
  const en = "A match is analysed only once it is over.";
  return new Rejection("conflict", refusal("not-over", en, "对局结束后才能分析。"));
}

export function busy(): Rejection {
  const en = "Too many matches are being analysed. This one starts as soon as there is room.";
  const zh = "正在分析的对局太多，有空位后会自动开始。";
  return new Rejection("too-many", refusal("analysis-busy", en, zh));
}

export function failed(): Rejection {
  const en = "The bots could not play on from this match. Try again in a minute.";
  const zh = "机器人未能推演这局，请一分钟后再试。";
  return new Rejection("unavailable", refusal("analysis-failed", en, zh));
}
