import type { Db } from "../../db/connection.ts";
import { findPlayers } from "../clubs/players/players.ts";
import type { Seat } from "../engine/contract.ts";
import type { Requester } from "../matches/rights.ts";
import { judgeCannotSit, notSeated, underWay } from "./refusals.ts";
import type { SeatReply } from "./replies.ts";
import { isRoomJudge } from "./rights.ts";
import { isLive, makeKey, type Room, seatOfKey, seatWhere, withSeat } from "./room.ts";
import type { RoomCall } from "./rooms.ts";
import { moved, occupant, placed, seatFor, seatOfName } from "./seating.ts";

/** How many of the club's names a newcomer is offered. Any other can be typed. */
const namesOffered = 2_000;

/** A call from someone with the room's code, who may have no account, and may show a key. */
export type JoinCall = RoomCall<Requester & { readonly keyHash: string | null }>;

export function seatOfAccount(room: Room, { account }: Requester): Seat | null {
  return account && seatWhere(room, (there) => there.account === account.id);
}

export async function freeNames(db: Db, room: Room): Promise<string[]> {
  const players = await db
    .selectFrom("players")
    .select("name")
    .where("club_id", "=", room.club.id)
    .where("merged_into", "is", null)
    .where("erased", "=", false)
    .orderBy("folded_name")
    .limit(namesOffered)
    .execute();
  const isFree = (name: string): boolean => {
    return room.seats[(seatOfName(room, name) ?? 0) - 1]?.holder !== "phone";
  };
  return players.map(({ name }) => name).filter(isFree);
}

/** A new name makes no player yet: that waits for a match. */
export async function playerNamed(
  db: Db,
  room: Room,
  name: string,
): Promise<{ name: string; player: string | null }> {
  const known = (await findPlayers(db, room.club.id, [name])).get(name);
  return { name: known?.name ?? name, player: known?.id ?? null };
}

/** Takes a seat. An account that has one already gets a new key to it, even during a match. */
export function join(call: JoinCall, wish: { name: string; seat?: Seat }): Promise<SeatReply> {
  const { rooms, by } = call;
  return rooms.change(call.room, async (current) => {
    const { room, match } = current;
    const { key, keyHash } = makeKey(room);
    const own = seatOfKey(room, by.keyHash) ?? seatOfAccount(room, by);
    const before = own === null ? null : room.seats[own - 1];
    if (own !== null && before) {
      return { room: withSeat(room, own, { ...before, keyHash }), result: { seat: own, key } };
    }
    if (isLive(match)) throw underWay();
    if (isRoomJudge(current, by)) throw judgeCannotSit();
    const person = await playerNamed(rooms.db, room, wish.name);
    const seat = seatFor(room, person.name, wish.seat);
    const account = by.account?.id ?? null;
    const seated = placed(room, seat, occupant({ holder: "phone", ...person, keyHash, account }));
    return { room: seated, result: { seat, key } };
  });
}

/** Moves to another seat between matches, or with none, leaves the table. */
export function changeSeat(call: JoinCall, to: Seat | null): Promise<void> {
  return call.rooms.change(call.room, ({ room, match }) => {
    const own = seatOfKey(room, call.by.keyHash);
    if (own === null) throw notSeated();
    if (isLive(match)) throw underWay();
    const changed = to === null ? withSeat(room, own, null) : moved(room, own, to);
    return { room: changed, result: undefined };
  });
}
