import { rejection } from "../../errors/rejection.ts";

export const noSuchBroadcast = rejection(
  "missing",
  "no-such-broadcast",
  "This broadcast address has ended, or has been replaced.",
  "这个直播地址已失效，或已换成新的。",
);

export const makerPlays = rejection(
  "forbidden",
  "maker-plays",
  "You have a seat at this table, so you cannot hold its broadcast address.",
  "你在这一桌入座，不能持有它的直播地址。",
);

export const nothingToShow = rejection(
  "conflict",
  "nothing-to-broadcast",
  "This match has ended, so there is nothing to broadcast.",
  "这一局已经结束，没有可以直播的内容。",
);

export const playedInRoom = rejection(
  "conflict",
  "played-in-room",
  "A match in a room is cast with the room's own caster's view.",
  "房间里的对局请用房间的解说视角。",
);
