import { z } from "zod";
import { nameSchema } from "../../../clubs/names.ts";
import { readingsOf } from "../../../clubs/players/pinyin.ts";
import { portraitsOf } from "../../../clubs/portraits/read.ts";
import { portraitsSchema } from "../../../clubs/portraits/replies.ts";
import { gameAmong } from "../../../games/server-game.ts";
import { readNames } from "../../../matches/names.ts";
import {
  changeSeat,
  freeNames,
  type JoinCall,
  join,
  seatOfAccount,
} from "../../../rooms/joining.ts";
import type { RoomInfo } from "../../../rooms/replies.ts";
import { roomInfoSchema, seatReplySchema, seatRequestReplySchema } from "../../../rooms/replies.ts";
import { seatSchema } from "../../../rooms/requests.ts";
import { isHost } from "../../../rooms/rights.ts";
import { isLive, seatOfKey } from "../../../rooms/room.ts";
import { requestSeat } from "../../../rooms/seat-requests.ts";
import { viewRoom } from "../../../rooms/view.ts";
import { type App, noContent } from "../../api.ts";
import type { RoomAccessHook } from "../../room-access.ts";
import { joinParams, joinPath, joinSeatParams } from "./address.ts";

async function roomInfoOf({ rooms, room, by }: JoinCall): Promise<RoomInfo> {
  const current = await rooms.withMatch(room);
  const { playerId } = by;
  const own = playerId === null ? null : (await readNames(rooms.db, [playerId]))[playerId];
  const names = isLive(current.match) ? [] : await freeNames(rooms.db, room);
  return {
    room: viewRoom(gameAmong(rooms.matches.games, room.game).game, current, null),
    names,
    readings: await readingsOf(names),
    ownName: own ?? null,
    ownSeat: seatOfKey(room, by.keyHash) ?? seatOfAccount(room, by),
    host: isHost(current, by),
  };
}

/** For anyone who has a room's code, with or without an account. */
export function joiningRoutes(app: App, findRoomAccess: RoomAccessHook): void {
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
    ({ roomAccess }) => roomInfoOf(roomAccess),
  );

  app.get(
    `${joinPath}/portraits`,
    {
      ...shared,
      schema: {
        summary: "The faces of those who sit in a room",
        params: joinParams,
        response: { 200: portraitsSchema },
      },
    },
    ({ roomAccess: { rooms, room } }) => {
      const players = room.seats.flatMap((there) => there?.player ?? []);
      return portraitsOf(rooms.db, room.club.id, { players });
    },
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
    ({ roomAccess, body }) => join(roomAccess, body),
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
    ({ roomAccess, params }) => requestSeat(roomAccess, params.seat),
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
    ({ roomAccess, body }) => changeSeat(roomAccess, body.seat),
  );
}
