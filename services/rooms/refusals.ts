import type { Seat } from "../engine/contract.ts";
import type { Rejection } from "../errors/rejection.ts";
import { rejection } from "../errors/rejection.ts";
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

export const notForOverruling = rejection(
  "forbidden",
  "room-has-host",
  "Only the club's owners can take over a room whose host can still lead it.",
  "房主还在，只有俱乐部的管理员能接管这个房间。",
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

export const alreadySeated = rejection(
  "conflict",
  "already-seated",
  "You have a seat in this room already.",
  "你在这个房间里已经有座位了。",
);

export const requestGone = rejection(
  "conflict",
  "request-gone",
  "That request has been answered, or replaced by another.",
  "这个申请已经处理过，或已被新的申请取代。",
);

export const waitForDay = rejection(
  "conflict",
  "wait-for-day",
  "Who is online is a secret at night. Allow it after dawn.",
  "夜里不能透露谁在线，请天亮后再同意。",
);

export const noStandInDue = rejection(
  "conflict",
  "no-stand-in-due",
  "That seat needs no bot: its player is back, or out of the game.",
  "这个座位不需要代打：玩家已经回来，或已经出局。",
);

export function seatOnline(seat: Seat): Rejection {
  const en = `Seat ${seat}'s phone is still connected. If it has just died, try again in half a minute.`;
  const zh = `${seat}号的手机还在线。如果刚刚没电或断网，请过半分钟再试。`;
  return rejection("conflict", "seat-online", en, zh)();
}

export function seatHasNoPhone(seat: Seat): Rejection {
  const [en, zh] = [`Seat ${seat} is not played on a phone.`, `${seat}号不是用手机入座的。`];
  return rejection("conflict", "seat-has-no-phone", en, zh)();
}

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
