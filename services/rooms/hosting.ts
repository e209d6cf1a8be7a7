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
import type { Rooms } from "./rooms.ts";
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

export function replan(rooms: Rooms, id: string, host: Sender, given: RoomPlan): Promise<void> {
  return rooms.change(id, (current) => {
    if (!isHost(current, host)) throw hostOnly();
    if (isLive(current.match)) throw underWay();
    const playable = gameAmong(rooms.matches.games, current.room.game);
    const plan = checkedPlan(playable, given, host);
    const room = resized(current.room, outlineOfSetUp(playable.game, plan.setUp).seats);
    const caster = plan.settings.judged ? room.caster : null;
    return { room: { ...room, plan, caster }, result: undefined };
  });
}

/** Its keys go on opening its replays. A match under way has to be broken off first. */
export function closeRoom(rooms: Rooms, id: string, host: Sender): Promise<void> {
  return rooms.change(id, (current) => {
    if (!isHost(current, host) && !mayOverrule(current.room, host)) throw hostOnly();
    if (isLive(current.match)) throw underWay();
    return { room: { ...current.room, code: null }, result: undefined };
  });
}

/** A match under way that has a judge is taken over too, if its own rules allow that. */
export function takeOverRoom(rooms: Rooms, id: string, member: Sender): Promise<void> {
  return rooms.change(id, async (current) => {
    const { room, match } = current;
    if (!isHost(current, member) && !mayOverrule(room, member)) throw notForOverruling();
    if (match && isLive(match) && match.feed.record.judge && !isJudge(match, member)) {
      const command = { type: "take-over" };
      await rooms.matches.submit(match, member, { id: randomUUID(), command });
    }
    return { room: withHost(room, member.account.id), result: undefined };
  });
}

/** Gives the key of the all-seeing view, in place of any earlier one. With no delay, ends it. */
export function admitCaster(
  rooms: Rooms,
  id: string,
  judge: Sender,
  delay: number | null,
): Promise<string> {
  return rooms.change(id, (current) => {
    if (!isRoomJudge(current, judge)) throw judgeOnly();
    const { key, keyHash } = makeKey(current.room);
    const caster = delay === null ? null : { keyHash, delay };
    return { room: { ...withHost(current.room, judge.account.id), caster }, result: key };
  });
}

export async function listRooms(
  rooms: Rooms,
  clubId: string,
  requester: Requester,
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
      mayOverrule: !isHost(current, requester) && mayOverrule(room, requester),
    };
  };
  return Promise.all((await openRooms(rooms.db, clubId)).map(list));
}
