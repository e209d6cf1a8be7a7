import type { Seat } from "../../games/contract.ts";
import type { Rejection } from "../../rejection.ts";
import { rejection } from "../refusals.ts";
import { roomLimits } from "./room.ts";

export const noSuchRoom = rejection(
  "missing",
  "no-such-room",
  "There is no room with this code. It may have closed.",
  "没有这个房间号，房间可能已经关闭。",
);

export const hostOnly = rejection(
  "forbidden",
  "host-only",
  "This is for the room's host.",
  "只有房主能这样操作。",
);

export const judgeOnly = rejection(
  "forbidden",
  "room-judge-only",
  "This is for the room's judge, in a room that has one.",
  "只有本房间的法官能这样操作。",
);

export const needsJudgeRole = rejection(
  "forbidden",
  "judges-only",
  "Only the club's judges can judge a room, or make its matches official.",
  "只有俱乐部的法官能主持有法官的房间，或开正式局。",
);

export const untimedNeedsJudge = rejection(
  "invalid",
  "untimed-needs-judge",
  "A room with no judge needs its clocks.",
  "没有法官的房间必须计时。",
);

export const notSeated = rejection(
  "forbidden",
  "not-seated",
  "You have no seat in this room.",
  "你在这个房间里没有座位。",
);

export const underWay = rejection(
  "conflict",
  "match-under-way",
  "A match is under way. Wait until it is over.",
  "对局进行中，请等这局结束。",
);

export const roomFull = rejection("conflict", "room-full", "Every seat is taken.", "座位已满。");

export const judgeCannotSit = rejection(
  "conflict",
  "judge-seated",
  "The room's judge cannot take a seat.",
  "本房间的法官不能入座。",
);

export const tooManyPeople = rejection(
  "conflict",
  "too-many-people",
  "More people are seated than this board has seats.",
  "已入座的人比这个板子的座位多。",
);

export const tooManyRooms = rejection(
  "conflict",
  "too-many-rooms",
  `A club can have ${roomLimits.openInClub} rooms open. Close one first.`,
  `一个俱乐部最多同时开 ${roomLimits.openInClub} 个房间，请先关闭一个。`,
);

export const hostPaused = rejection(
  "forbidden",
  "host-paused",
  "The host paused the match, and only the host can go on.",
  "对局是房主暂停的，只有房主能继续。",
);

export function seatTaken(seat: Seat): Rejection {
  return rejection("conflict", "seat-taken", `Seat ${seat} is taken.`, `${seat}号已经有人了。`)();
}

export function nameSeated(name: string, seat: Seat): Rejection {
  const [en, zh] = [`${name} is in seat ${seat} already.`, `${name}已经坐在${seat}号了。`];
  return rejection("conflict", "name-seated", en, zh)();
}

export function seatUnplayed(seat: Seat): Rejection {
  const en = `Nobody plays seat ${seat}. Wait for a player, or seat a bot.`;
  return rejection("conflict", "seat-unplayed", en, `${seat}号还没有人，请等人入座或补机器人。`)();
}
