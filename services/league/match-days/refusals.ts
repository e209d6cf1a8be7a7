import type { Rejection } from "../../errors/rejection.ts";
import { rejection } from "../../errors/rejection.ts";
import { dayLimits } from "../limits.ts";
import { rollCallLimits } from "./roll-call/constants.ts";

export const noSuchDay = rejection(
  "missing",
  "no-such-match-day",
  "The club has no such match day.",
  "俱乐部里没有这个比赛日。",
);

export const dayIdTaken = rejection(
  "conflict",
  "match-day-id-taken",
  "Another match day has this id.",
  "这个编号已被另一个比赛日使用。",
);

export const noSuchFixture = rejection(
  "missing",
  "no-such-fixture",
  "The club has no season of this game with that stage and group.",
  "俱乐部里没有这个游戏的这个赛季、阶段或分组。",
);

export const noSuchSitting = rejection(
  "missing",
  "no-such-sitting",
  "The match day has no such game.",
  "这个比赛日没有这一局。",
);

export const noSuchTable = rejection(
  "missing",
  "no-such-table",
  "This game has no such table or seat.",
  "这一局没有这一桌或这个座位。",
);

export const noSuchTeam = rejection(
  "missing",
  "no-such-team",
  "The season of this match day has no such team.",
  "这个比赛日所在的赛季没有这支战队。",
);

export const tableBegun = rejection(
  "conflict",
  "table-begun",
  "That table has begun. Its judge can change its seats in the console.",
  "那一桌已经开始，座位请由法官在法官台上修改。",
);

export const seatingChanged = rejection(
  "conflict",
  "seating-changed",
  "That table has been reseated meanwhile. Check its seats, and save again.",
  "这一桌的座位已经变了，请核对后再保存。",
);

export const dayBegun = rejection(
  "conflict",
  "match-day-begun",
  "A match day with matches cannot be deleted.",
  "已有对局的比赛日不能删除。",
);

export const dateFixed = rejection(
  "conflict",
  "match-day-date-fixed",
  "The date cannot be changed once a table has begun.",
  "已经开赛的比赛日不能改日期。",
);

export const notTheLast = rejection(
  "conflict",
  "not-the-last-sitting",
  "Only the last game can be discarded.",
  "只能删除最后一局。",
);

export const notSent = rejection(
  "conflict",
  "sitting-not-sent",
  "This game's seating has not been sent to the judges.",
  "这一局的座位还没有发给法官。",
);

export const notVoid = rejection(
  "conflict",
  "match-not-void",
  "Void the table's match before playing it again.",
  "请先把这一桌的对局作废，再重赛。",
);

export const notCheckedIn = rejection(
  "conflict",
  "not-checked-in",
  "That player has not checked in.",
  "这位玩家还没有签到。",
);

export const ownSubstitute = rejection(
  "invalid",
  "own-substitute",
  "Nobody can be their own substitute.",
  "不能替补自己。",
);

export const coachesOnly = rejection(
  "forbidden",
  "coaches-only",
  "Only the team's coach and the club's judges name its line-up.",
  "只有本队教练和法官可以排出场名单。",
);

export const lineUpClosed = rejection(
  "conflict",
  "line-up-closed",
  "This game's seating has been sent. Ask a judge to swap the players.",
  "这一局的座位已经发出，换人请找法官。",
);

export const notInTeam = rejection(
  "conflict",
  "not-in-team",
  "That player is not in the team on this day.",
  "这位玩家当天不在这支战队。",
);

export const notAJudge = rejection(
  "missing",
  "not-a-judge",
  "That is not one of the club's judges.",
  "这不是本俱乐部的法官。",
);

export const judgePlays = rejection(
  "conflict",
  "judge-plays",
  "A table's judge cannot also play in that game.",
  "法官不能同时在这一局里上场。",
);

export const pointsNeedSeason = rejection(
  "invalid",
  "points-need-season",
  "Points and awards need a season.",
  "积分和奖项要先选择赛季。",
);

export const badScores = rejection(
  "invalid",
  "bad-scores",
  "Scores must name seats of the match, each once, and give each award once.",
  "积分只能记给本局的座位，每个座位一次，每个奖项一人。",
);

export const tooManyPlayers = rejection(
  "too-large",
  "too-many-attendees",
  `A match day takes ${dayLimits.players} players.`,
  `一个比赛日最多 ${dayLimits.players} 人。`,
);

export const tooManyLines = rejection(
  "too-large",
  "roll-call-too-long",
  `A roll call has at most ${rollCallLimits.lines} lines.`,
  `接龙最多 ${rollCallLimits.lines} 行。`,
);

export function tooFewPlayers(needed: number, present: number): Rejection {
  const en = `These tables need ${needed} players, and ${present} have checked in.`;
  const zh = `需要 ${needed} 人，已签到 ${present} 人。`;
  return rejection("conflict", "too-few-players", en, zh)();
}

export function substituteSeated(sitting: number): Rejection {
  const en = `The substitute already has a seat in game ${sitting}.`;
  return rejection("conflict", "substitute-seated", en, `替补在第${sitting}局已有座位。`)();
}
