import { z } from "zod";
import { nameSchema } from "../../../clubs/names.ts";
import { gameAmong } from "../../../games/server-game.ts";
import { readNames } from "../../../matches/names.ts";
import { changeSeat, freeNames, join, seatOfAccount } from "../../../rooms/joining.ts";
import type { DoorReply } from "../../../rooms/replies.ts";
import { isHost } from "../../../rooms/rights.ts";
import { isLive, seatOfKey } from "../../../rooms/room.ts";
import type { Rooms } from "../../../rooms/rooms.ts";
import { viewRoom } from "../../../rooms/scene.ts";
import { requestSeat } from "../../../rooms/seat-requests.ts";
import { type App, noContent } from "../../api.ts";
import type { RoomAccess, RoomAccessHook } from "../../room-access.ts";
import {
  doorParams,
  doorPath,
  doorReply,
  doorSeatParams,
  seatReply,
  seatRequestReply,
  seatSchema,
} from "./schemas.ts";

async function replyAtDoor(rooms: Rooms, { room, requester }: RoomAccess): Promise<DoorReply> {
  const sitting = await rooms.withMatch(room);
  const { playerId } = requester;
  const own = playerId === null ? null : (await readNames(rooms.db, [playerId]))[playerId];
  return {
    room: viewRoom(gameAmong(rooms.matches.games, room.game).game, sitting, null),
    names: isLive(sitting.match) ? [] : await freeNames(rooms.db, room),
    ownName: own ?? null,
    ownSeat: seatOfKey(room, requester.keyHash) ?? seatOfAccount(room, requester),
    host: isHost(sitting, requester),
  };
}

/** For anyone who has a room's code, with or without an account. */
export function doorRoutes(app: App, rooms: Rooms, findRoomAccess: RoomAccessHook): void {
  const shared = { config: { access: "anyone" }, preHandler: findRoomAccess } as const;

  app.get(
    doorPath,
    {
      ...shared,
      schema: {
        summary: "A room, and the names to pick from",
        params: doorParams,
        response: { 200: doorReply },
      },
    },
    ({ roomAccess }) => replyAtDoor(rooms, roomAccess),
  );

  app.post(
    `${doorPath}/seats`,
    {
      ...shared,
      schema: {
        summary: "Take a seat",
        description: "A key or an account that has a seat already gets a new key to that one.",
        params: doorParams,
        body: z.strictObject({ name: nameSchema, seat: seatSchema.optional() }),
        response: { 200: seatReply },
      },
    },
    ({ roomAccess, body }) => join(rooms, roomAccess.room.id, roomAccess.requester, body),
  );

  app.post(
    `${doorPath}/seats/:seat/request`,
    {
      ...shared,
      schema: {
        summary: "Ask the host for a seat whose phone is offline",
        params: doorSeatParams,
        response: { 200: seatRequestReply },
      },
    },
    ({ roomAccess, params }) =>
      requestSeat(rooms, roomAccess.room.id, roomAccess.requester, params.seat),
  );

  app.put(
    `${doorPath}/seat`,
    {
      ...shared,
      schema: {
        summary: "With a seat's key, move to another seat, or with null leave the table",
        params: doorParams,
        body: z.strictObject({ seat: seatSchema.nullable() }),
        response: noContent,
      },
    },
    async ({ roomAccess, body }, reply) => {
      await changeSeat(rooms, roomAccess.room.id, roomAccess.requester, body.seat);
      return reply.code(204).send();
    },
  );
}
