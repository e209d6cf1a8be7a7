import { rejection } from "../errors/rejection.ts";

export const noSuchMatch = rejection(
  "missing",
  "no-such-match",
  "There is no such match.",
  "没有这场对局。",
);

export const matchIdTaken = rejection(
  "conflict",
  "match-id-taken",
  "Another match has this id.",
  "这个编号已属于另一场对局。",
);

export const commandIdTaken = rejection(
  "conflict",
  "command-id-taken",
  "Another command in this match has this id.",
  "本局已有另一条操作用了这个编号。",
);

export const notTheJudge = rejection(
  "forbidden",
  "not-the-judge",
  "Only this match's judge can do that. Take over first.",
  "只有本局的法官可以这样做，请先接手。",
);

export const alreadyTheJudge = rejection(
  "conflict",
  "already-the-judge",
  "You are this match's judge already.",
  "你已经是本局的法官了。",
);

export const seatedCannotJudge = rejection(
  "forbidden",
  "seated-cannot-judge",
  "You have a seat in this match, so you cannot be its judge.",
  "你是本局的玩家，不能担任法官。",
);

export const judgeSeated = rejection(
  "conflict",
  "judge-seated",
  "The judge cannot have a seat while the match runs. To enter a match that you played in, name your seat once it is over.",
  "对局进行中，法官不能同时入座。补录自己参加过的对局时，请在结束后再填上自己的座位。",
);

export const ownSeat = rejection(
  "forbidden",
  "own-seat",
  "You cannot change your own seat. Ask this match's judge.",
  "不能改动自己的座位，请联系本局的法官。",
);

export const notForClassifying = rejection(
  "forbidden",
  "cannot-classify",
  "Only this match's judge, or an owner, can change its kind.",
  "只有本局的法官或管理员可以更改对局类型。",
);

export const foreignPlayer = rejection(
  "invalid",
  "no-such-player",
  "This club has no such player.",
  "俱乐部里没有这位玩家。",
);

export const unknownText = rejection(
  "invalid",
  "no-such-text",
  "A textId here is not one of this match's. Send the words themselves.",
  "引用的文字不属于本局，请直接发送文字内容。",
);

export const tooManyRaces = rejection(
  "unavailable",
  "crowded",
  "Too many commands are racing for this match. Please try again.",
  "本局同时收到的操作太多，请再试一次。",
);

export const tooBig = rejection(
  "conflict",
  "log-full",
  "This match's record has reached its greatest size. Call its result, or void it.",
  "本局的记录已达到容量上限。请直接判定胜负，或作废本局。",
);

export const ledByServer = rejection(
  "forbidden",
  "led-by-server",
  "This match is played with no judge. It can be taken over once it has been paused for an hour.",
  "这局没有法官，暂停满一小时后才能接手。",
);
