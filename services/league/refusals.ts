import { refusal } from "../engine/refusal.ts";
import { Rejection, rejection } from "../errors/rejection.ts";

export const noSuchSeason = rejection(
  "missing",
  "no-such-season",
  "The club has no such season.",
  "俱乐部里没有这个赛季。",
);

export const seasonClosed = rejection(
  "conflict",
  "season-closed",
  "This season is closed, so nothing in it can change. An owner can reopen it.",
  "这个赛季已封存，不能再改动。管理员可以重新开启。",
);

export const seasonBusy = rejection(
  "unavailable",
  "season-busy",
  "The season keeps changing while its points are added up. Try again in a moment.",
  "赛季数据正在变动，暂时算不出积分，请稍后再试。",
);

export const seasonNameTaken = rejection(
  "conflict",
  "season-name-taken",
  "The club has a season of this game with this name and competition.",
  "这个赛事已有同名的赛季。",
  "name",
);

export const seasonInUse = rejection(
  "conflict",
  "season-in-use",
  "A season with matches or ledger entries cannot be deleted. Close it instead.",
  "赛季里已有对局或奖惩记录，不能删除，可以封存。",
);

export const nameTaken = rejection(
  "conflict",
  "name-taken",
  "This name is in use in the season already.",
  "赛季里已经有这个名字了。",
  "name",
);

export const noSuchStage = rejection(
  "missing",
  "no-such-stage",
  "The season has no such stage.",
  "赛季里没有这个阶段。",
);

export const noSuchGroup = rejection(
  "missing",
  "no-such-group",
  "The stage has no such group.",
  "这个阶段没有这个分组。",
);

export const stageInUse = rejection(
  "conflict",
  "stage-in-use",
  "A stage or group with matches or penalties cannot be removed, nor can the only stage.",
  "已有对局或处罚的阶段、分组不能删除；赛季至少要有一个阶段。",
);

export const carriedTwice = rejection(
  "invalid",
  "carried-twice",
  "A stage carries the whole table, or points by rank or in part, but not both.",
  "“全部带入”不能和按名次、按比例带入同时使用。",
  "carryOver",
);

export const noSuchTeam = rejection(
  "missing",
  "no-such-team",
  "The season has no such team.",
  "赛季里没有这支战队。",
);

export const teamInUse = rejection(
  "conflict",
  "team-in-use",
  "A team that has played, or has a penalty, cannot be deleted.",
  "已经出场或受过处罚的战队不能删除。",
);

export const noSuchSigning = rejection(
  "missing",
  "no-such-signing",
  "The season has no such signing.",
  "没有这条入队或转会记录。",
);

export const notInSeason = rejection(
  "missing",
  "not-in-season",
  "This match is not in the season.",
  "这一局不在赛季里。",
);

export const notPlaceable = rejection(
  "conflict",
  "not-placeable",
  "This match is of another game, or is in another season. Take it out of that one first.",
  "这一局不是这个游戏的，或者已在别的赛季里，请先从那个赛季移出。",
);

export const notOver = rejection(
  "conflict",
  "match-not-over",
  "This has to wait until the match is over.",
  "对局结束后才能这样做。",
);

export const noSuchSeat = rejection(
  "invalid",
  "no-such-seat",
  "The match has no such seat.",
  "这一局没有这个座位。",
  "seat",
);

export const noSuchEntry = rejection(
  "missing",
  "no-such-entry",
  "The ledger has no such entry to withdraw.",
  "没有这条可以撤销的记录。",
);

export const entryIdTaken = rejection(
  "conflict",
  "entry-id-taken",
  "Another entry has this id.",
  "这条记录已经提交过，内容却不同。请刷新页面。",
  "id",
);

export function foulOutOfBounds(least: number, most: number): Rejection {
  const en = `In this season a foul costs from ${least} to ${most} points.`;
  const zh = `本赛季每次违规扣 ${least} 到 ${most} 分。`;
  return new Rejection("invalid", refusal("foul-out-of-bounds", en, zh), "points");
}

export function tooMany(most: number): Rejection {
  const en = `There can be no more than ${most} of these.`;
  return new Rejection("too-large", refusal("season-limit", en, `已达到上限（${most}）。`));
}
