import { randomInt } from "node:crypto";
import type { Seat } from "../engine/contract.ts";
import type { Match } from "../matches/match.ts";
import { type JoinCall, seatOfAccount } from "./joining.ts";
import * as refusals from "./refusals.ts";
import type { SeatRequestReply } from "./replies.ts";
import type { SeatRequestAnswer } from "./requests.ts";
import { isRoomJudge } from "./rights.ts";
import { isDark, isLive, makeKey, type Room, seatOfKey, withSeat } from "./room.ts";
import { changeAsHost, type RoomCall, type Rooms } from "./rooms.ts";
import { checkSeat } from "./seating.ts";

// A player whose phone has died asks for their seat on another, and the host answers.

async function checkOffline(rooms: Rooms, room: Room, seat: Seat): Promise<void> {
  const { online } = await rooms.tables.presence.read(room.id, rooms.matches.runtime.clock.now());
  if (online.has(room.seats[seat - 1]?.keyHash ?? "")) throw refusals.seatOnline(seat);
}

/** The key opens nothing until the host allows it. It takes the place of an earlier request. */
export function requestSeat(call: JoinCall, seat: Seat): Promise<SeatRequestReply> {
  const { rooms, by } = call;
  return rooms.change(call.room, async (current) => {
    const { room, match } = current;
    checkSeat(room, seat);
    const there = room.seats[seat - 1];
    if (there?.holder !== "phone") throw refusals.seatHasNoPhone(seat);
    if (isRoomJudge(current, by)) throw refusals.judgeCannotSit();
    const own = seatOfKey(room, by.keyHash) ?? seatOfAccount(room, by);
    if (own !== null) throw refusals.alreadySeated();
    // At night, a refusal would tell who is at their phone.
    if (!isDark(match)) await checkOffline(rooms, room, seat);
    const { key, keyHash } = makeKey(room);
    const digits = String(randomInt(1_000, 10_000));
    const request = { keyHash, digits, account: by.account?.id ?? null };
    return { room: withSeat(room, seat, { ...there, request }), result: { seat, key, digits } };
  });
}

/** The id comes of the request, so that it is logged once if the room has to be changed again. */
async function logPhoneChange(
  { rooms, by }: RoomCall,
  match: Match,
  seat: Seat,
  keyHash: string,
): Promise<void> {
  const id = `phone-${keyHash.slice(0, 16)}`;
  const submission = { id, command: { type: "change-phone", seat } } as const;
  await rooms.matches.play(
    () => match,
    ({ events }) => {
      const isLogged = events.some((event) => event.id === id);
      return isLogged ? null : { submission, actor: { account: by.account.id } };
    },
  );
}

/** A host who plays could get a seat's card this way, so the log and every phone tell of it. */
export function answerSeatRequest(
  call: RoomCall,
  seat: Seat,
  { digits, allow }: SeatRequestAnswer,
): Promise<void> {
  return changeAsHost(call, async (current) => {
    const { room, match } = current;
    const there = room.seats[seat - 1];
    if (there?.request?.digits !== digits) throw refusals.requestGone();
    const { request, ...holder } = there;
    if (!allow) return { room: withSeat(room, seat, holder), result: undefined };

    if (isDark(match) && !isRoomJudge(current, call.by)) throw refusals.waitForDay();
    await checkOffline(call.rooms, room, seat);
    if (match && isLive(match)) await logPhoneChange(call, match, seat, request.keyHash);
    const changed = {
      ...holder,
      keyHash: request.keyHash,
      account: holder.account ?? request.account,
      phoneChanges: (holder.phoneChanges ?? 0) + 1,
    };
    return { room: withSeat(room, seat, changed), result: undefined };
  });
}
