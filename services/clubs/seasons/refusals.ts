import { rejection } from "../refusals.ts";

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
