import { randomUUID } from "node:crypto";
import { retrying } from "../../db/retry.ts";
import type { Club } from "../clubs/club.ts";
import { gameAmong } from "../games/server-game.ts";
import { outlineOfSetUp } from "../matches/open.ts";
import { isJudge, type Requester, type Sender } from "../matches/rights.ts";
import { checkedPlan } from "./plan.ts";
import { hostOnly, judgeOnly, notForOverruling, tooManyRooms, underWay } from "./refusals.ts";
import type { ListedRoom, RoomPlan } from "./replies.ts";
import { isHost, isRoomJudge, mayOverrule } from "./rights.ts";
import { isLive, makeCode, makeKey, type Room, roomLimits, withHost } from "./room.ts";
import { changeAsHost, type RoomCall, type Rooms } from "./rooms.ts";
import { resized } from "./seating.ts";
import { insertRoom, openRooms } from "./store.ts";

/** Gives the room's code. */
export async function openRoom(
  rooms: Rooms,
  club: Club,
  host: Sender,
  { game, ...given }: RoomPlan & { readonly game: string },
): Promise<string> {
  const playable = gameAmong(rooms.matches.games, game);
  const plan = checkedPlan(playable, given, host);
  const seats = Array.from({ length: outlineOfSetUp(playable.game, plan.setUp).seats }, () => null);
  if ((await openRooms(rooms.db, club.id)).length >= roomLimits.openInClub) throw tooManyRooms();
  const room = { id: randomUUID(), club, game, hostId: host.account.id, plan, seats };
  for (;;) {
    const code = makeCode();
    if (await retrying(() => insertRoom(rooms.db, { ...room, code }))) return code;
  }
}

export function replan(call: RoomCall, given: RoomPlan): Promise<void> {
  return changeAsHost(call, (current) => {
    if (isLive(current.match)) throw underWay();
    const playable = gameAmong(call.rooms.matches.games, current.room.game);
    const plan = checkedPlan(playable, given, call.by);
    const room = resized(current.room, outlineOfSetUp(playable.game, plan.setUp).seats);
    const caster = plan.settings.judged ? room.caster : null;
    return { room: { ...room, plan, caster }, result: undefined };
  });
}

/** Its keys go on opening its replays. A match under way has to be broken off first. */
export function closeRoom({ rooms, room, by }: RoomCall): Promise<void> {
  return rooms.change(room, (current) => {
    if (!isHost(current, by) && !mayOverrule(current.room, by)) throw hostOnly();
    if (isLive(current.match)) throw underWay();
    return { room: { ...current.room, code: null }, result: undefined };
  });
}

/** A match under way that has a judge is taken over too, if its own rules allow that. */
export function takeOverRoom({ rooms, room: asked, by }: RoomCall): Promise<void> {
  return rooms.change(asked, async (current) => {
    const { room, match } = current;
    if (!isHost(current, by) && !mayOverrule(room, by)) throw notForOverruling();
    if (match && isLive(match) && match.feed.record.judge && !isJudge(match, by)) {
      const command = { type: "take-over" };
      await rooms.matches.submit(match, by, { id: randomUUID(), command });
    }
    return { room: withHost(room, by.account.id), result: undefined };
  });
}

/** Gives the key of the all-seeing view, in place of any earlier one. With no delay, ends it. */
export function admitCaster({ rooms, room, by }: RoomCall, delay: number | null): Promise<string> {
  return rooms.change(room, (current) => {
    if (!isRoomJudge(current, by)) throw judgeOnly();
    const { key, keyHash } = makeKey(current.room);
    const caster = delay === null ? null : { keyHash, delay };
    return { room: { ...withHost(current.room, by.account.id), caster }, result: key };
  });
}

export async function listRooms(
  rooms: Rooms,
  clubId: string,
  by: Requester,
): Promise<ListedRoom[]> {
  const list = async (room: Room): Promise<ListedRoom> => {
    const { game } = gameAmong(rooms.matches.games, room.game);
    const { board, seats } = outlineOfSetUp(game, room.plan.setUp);
    const current = await rooms.withMatch(room);
    return {
      code: room.code ?? "",
      game: room.game,
      title: room.plan.title,
      board,
      seats,
      taken: room.seats.filter(Boolean).length,
      playing: isLive(current.match),
      match: room.matchId,
      host: { id: room.hostId, name: room.hostName },
      hostLeft: room.hostRole === null,
      mayOverrule: !isHost(current, by) && mayOverrule(room, by),
    };
  };
  return Promise.all((await openRooms(rooms.db, clubId)).map(list));
}
