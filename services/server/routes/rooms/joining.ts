import { z } from "zod";
import { nameSchema } from "../../../clubs/names.ts";
import { gameAmong } from "../../../games/server-game.ts";
import { readNames } from "../../../matches/names.ts";
import { changeSeat, freeNames, join, seatOfAccount } from "../../../rooms/joining.ts";
import type { RoomInfo } from "../../../rooms/replies.ts";
import { roomInfoSchema, seatReplySchema, seatRequestReplySchema } from "../../../rooms/replies.ts";
import { seatSchema } from "../../../rooms/requests.ts";
import { isHost } from "../../../rooms/rights.ts";
import { isLive, seatOfKey } from "../../../rooms/room.ts";
import type { Rooms } from "../../../rooms/rooms.ts";
import { requestSeat } from "../../../rooms/seat-requests.ts";
import { viewRoom } from "../../../rooms/view.ts";
import { type App, noContent } from "../../api.ts";
import type { RoomAccess, RoomAccessHook } from "../../room-access.ts";
import { joinParams, joinPath, joinSeatParams } from "./address.ts";

async function roomInfoOf(rooms: Rooms, { room, requester }: RoomAccess): Promise<RoomInfo> {
  const current = await rooms.withMatch(room);
  const { playerId } = requester;
  const own = playerId === null ? null : (await readNames(rooms.db, [playerId]))[playerId];
  return {
    room: viewRoom(gameAmong(rooms.matches.games, room.game).game, current, null),
    names: isLive(current.match) ? [] : await freeNames(rooms.db, room),
    ownName: own ?? null,
    ownSeat: seatOfKey(room, requester.keyHash) ?? seatOfAccount(room, requester),
    host: isHost(current, requester),
  };
}

/** For anyone who has a room's code, with or without an account. */
export function joiningRoutes(app: App, rooms: Rooms, findRoomAccess: RoomAccessHook): void {
  const shared = { config: { access: "anyone" }, preHandler: findRoomAccess } as const;

  app.get(
    joinPath,
    {
      ...shared,
      schema: {
        summary: "A room, and the names to pick from",
        params: joinParams,
        response: { 200: roomInfoSchema },
      },
    },
    ({ roomAccess }) => roomInfoOf(rooms, roomAccess),
  );

  app.post(
    `${joinPath}/seats`,
    {
      ...shared,
      schema: {
        summary: "Take a seat",
        description: "A key or an account that has a seat already gets a new key to that one.",
        params: joinParams,
        body: z.strictObject({ name: nameSchema, seat: seatSchema.optional() }),
        response: { 200: seatReplySchema },
      },
    },
    ({ roomAccess, body }) => join(rooms, roomAccess.room.id, roomAccess.requester, body),
  );

  app.post(
    `${joinPath}/seats/:seat/request`,
    {
      ...shared,
      schema: {
        summary: "Ask the host for a seat whose phone is offline",
        params: joinSeatParams,
        response: { 200: seatRequestReplySchema },
      },
    },
    ({ roomAccess, params }) =>
      requestSeat(rooms, roomAccess.room.id, roomAccess.requester, params.seat),
  );

  app.put(
    `${joinPath}/seat`,
    {
      ...shared,
      schema: {
        summary: "With a seat's key, move to another seat, or with null leave the table",
        params: joinParams,
        body: z.strictObject({ seat: seatSchema.nullable() }),
        response: noContent,
      },
    },
    async ({ roomAccess, body }) => {
      await changeSeat(rooms, roomAccess.room.id, roomAccess.requester, body.seat);
    },
  );
}
