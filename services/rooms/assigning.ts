import { randomUUID } from "node:crypto";
import { findOrCreatePlayer } from "../clubs/players/players.ts";
import type { Seat } from "../engine/contract.ts";
import type { Match } from "../matches/match.ts";
import type { Sender } from "../matches/rights.ts";
import { playerNamed } from "./joining.ts";
import { judgeOnly, underWay } from "./refusals.ts";
import type { Holder, SeatReply } from "./replies.ts";
import type { SeatAssignment } from "./requests.ts";
import { isRoomJudge } from "./rights.ts";
import { isLive, makeKey, type RoomWithMatch, withSeat } from "./room.ts";
import { changeAsHost, type RoomCall } from "./rooms.ts";
import { checkSeat, occupant, placed } from "./seating.ts";

/** A key shows a seat's card, so a host who may be playing gets none, unless bots are to play. */
function checkMayAssign(current: RoomWithMatch, host: Sender, holder: Holder): void {
  if (isRoomJudge(current, host)) return;
  const forBots = holder === "bot" || (holder === "phone" && !current.room.plan.settings.pauses);
  if (isLive(current.match) || !forBots) throw judgeOnly();
}

async function reseat(call: RoomCall, match: Match, seat: Seat, name: string): Promise<string> {
  const { db, matches } = call.rooms;
  const { id: player } = await findOrCreatePlayer(db, match.clubId, name);
  const seated = match.feed.record.players.find((seating) => seating.seat === seat);
  const command = { type: "reseat", players: [{ seat, player }] };
  if (seated?.player !== player)
    await matches.submit(match, call.by, { id: randomUUID(), command });
  return player;
}

/** Whoever held the seat loses it, and their key with it. */
export function assignSeat(call: RoomCall, seat: Seat, given: SeatAssignment): Promise<SeatReply> {
  const { holder, name } = given;
  return changeAsHost(call, async (current) => {
    const { room, match } = current;
    checkMayAssign(current, call.by, holder);
    checkSeat(room, seat);
    const live = isLive(match) ? match : null;
    const before = holder === "bot" && !live ? null : room.seats[seat - 1];
    const kept = { name: before?.name ?? null, player: before?.player ?? null };
    const person = name === undefined ? kept : await playerNamed(call.rooms.db, room, name);
    const { key, keyHash } = holder === "phone" ? makeKey(room) : { key: null, keyHash: null };
    const newcomer = occupant({ holder, ...person, keyHash, match: live?.id ?? null });
    const assigned = placed(room, seat, newcomer);
    if (!live || name === undefined) return { room: assigned, result: { seat, key } };
    const player = await reseat(call, live, seat, name);
    return { room: withSeat(assigned, seat, { ...newcomer, player }), result: { seat, key } };
  });
}

export function freeSeat(call: RoomCall, seat: Seat): Promise<void> {
  return changeAsHost(call, ({ room, match }) => {
    if (isLive(match)) throw underWay();
    checkSeat(room, seat);
    return { room: withSeat(room, seat, null), result: undefined };
  });
}
