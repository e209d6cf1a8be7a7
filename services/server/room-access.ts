import type { FastifyReply, FastifyRequest } from "fastify";
import { hashOf } from "../clubs/secrets.ts";
import type { JoinCall } from "../rooms/joining.ts";
import { keyIn } from "../rooms/keys.ts";
import { noSuchRoom } from "../rooms/refusals.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { findRoom, wasCode } from "../rooms/store.ts";
import type { App } from "./api.ts";
import { keyOf, requesterAt } from "./club-access.ts";
import { limitWrongCodes } from "./rate-limits.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** Set on every route under a room's code. */
    roomAccess: JoinCall;
  }
}

export type RoomAccessHook = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** A hook that finds the room of the code. A code is short, so wrong ones are limited. */
export function roomAccessHook(app: App, rooms: Rooms): RoomAccessHook {
  const { db } = rooms;
  const guess = limitWrongCodes(app);
  app.decorateRequest("roomAccess");
  return async (request, reply) => {
    const { code } = request.params as { code: string };
    const room = await findRoom(db, code);
    // A phone that slept while its room closed is not guessing.
    if (!room && (await wasCode(db, code))) throw noSuchRoom();
    const key = keyOf(request);
    const keyHash = key === undefined ? null : hashOf(key);
    const requester = room && (await requesterAt(db, room.club.id, request.caller));
    // Someone else's typing on the club's wifi must not lock out those who belong here.
    const belongs = room && (requester?.role || keyIn(room, keyHash));
    if (!belongs) await guess(reply, room !== undefined);
    if (!room || !requester) throw noSuchRoom();
    request.roomAccess = { rooms, room, by: { ...requester, keyHash } };
  };
}
