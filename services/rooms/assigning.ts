import { randomUUID } from "node:crypto";
import { findOrCreatePlayer } from "../clubs/players/players.ts";
import type { Seat } from "../engine/contract.ts";
import type { Match } from "../matches/match.ts";
import type { Sender } from "../matches/rights.ts";
import { playerNamed } from "./joining.ts";
import { hostOnly, judgeOnly, underWay } from "./refusals.ts";
import type { Holder, SeatReply } from "./replies.ts";
import type { SeatAssignment } from "./requests.ts";
import { isHost, isRoomJudge } from "./rights.ts";
import { isLive, makeKey, type RoomWithMatch, withSeat } from "./room.ts";
import type { Rooms } from "./rooms.ts";
import { checkSeat, occupant, placed } from "./seating.ts";

/** A key shows a seat's card, so a host who may be playing gets none, unless bots are to play. */
function checkMayAssign(current: RoomWithMatch, host: Sender, holder: Holder): void {
  if (!isHost(current, host)) throw hostOnly();
  if (isRoomJudge(current, host)) return;
  const forBots = holder === "bot" || (holder === "phone" && !current.room.plan.settings.pauses);
  if (isLive(current.match) || !forBots) throw judgeOnly();
}

async function reseat(
  rooms: Rooms,
  match: Match,
  judge: Sender,
  seat: Seat,
  name: string,
): Promise<string> {
  const { id: player } = await findOrCreatePlayer(rooms.db, match.clubId, name);
  const seated = match.feed.record.players.find((seating) => seating.seat === seat);
  const command = { type: "reseat", players: [{ seat, player }] };
  if (seated?.player !== player)
    await rooms.matches.submit(match, judge, { id: randomUUID(), command });
  return player;
}

/** Whoever held the seat loses it, and their key with it. */
export function assignSeat(
  rooms: Rooms,
  id: string,
  host: Sender,
  seat: Seat,
  { holder, name }: SeatAssignment,
): Promise<SeatReply> {
  return rooms.change(id, async (current) => {
    const { room, match } = current;
    checkMayAssign(current, host, holder);
    checkSeat(room, seat);
    const live = isLive(match) ? match : null;
    const before = holder === "bot" && !live ? null : room.seats[seat - 1];
    const kept = { name: before?.name ?? null, player: before?.player ?? null };
    const person = name === undefined ? kept : await playerNamed(rooms.db, room, name);
    const { key, keyHash } = holder === "phone" ? makeKey(room) : { key: null, keyHash: null };
    const newcomer = occupant({ holder, ...person, keyHash, match: live?.id ?? null });
    const assigned = placed(room, seat, newcomer);
    if (!live || name === undefined) return { room: assigned, result: { seat, key } };
    const player = await reseat(rooms, live, host, seat, name);
    return { room: withSeat(assigned, seat, { ...newcomer, player }), result: { seat, key } };
  });
}

export function freeSeat(rooms: Rooms, id: string, host: Sender, seat: Seat): Promise<void> {
  return rooms.change(id, (current) => {
    if (!isHost(current, host)) throw hostOnly();
    if (isLive(current.match)) throw underWay();
    checkSeat(current.room, seat);
    return { room: withSeat(current.room, seat, null), result: undefined };
  });
}
