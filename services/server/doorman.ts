import type { FastifyReply, FastifyRequest } from "fastify";
import type { Db } from "../../db/connection.ts";
import { hashOf } from "../clubs/secrets.ts";
import type { Comer } from "../matches/rooms/joining.ts";
import { noSuchRoom } from "../matches/rooms/refusals.ts";
import { type Room, seatOfKey } from "../matches/rooms/room.ts";
import { findRoom } from "../matches/rooms/store.ts";
import type { App } from "./api.ts";
import { limitWrongCodes } from "./rate-limits.ts";
import { askerAt, keyOf } from "./visit.ts";

export interface Arrival {
  readonly room: Room;
  readonly comer: Comer;
}

declare module "fastify" {
  interface FastifyRequest {
    /** Set on every route under a room's code. */
    arrival: Arrival;
  }
}

export type Doorman = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** A hook that finds the room of the code. A code is short, so wrong ones are limited. */
export function doormanOf(app: App, db: Db): Doorman {
  const guess = limitWrongCodes(app);
  app.decorateRequest("arrival");
  return async (request, reply) => {
    const room = await findRoom(db, (request.params as { code: string }).code);
    const key = keyOf(request);
    const keyHash = key === undefined ? null : hashOf(key);
    const asker = room && (await askerAt(db, room.club.id, request.caller));
    // Someone else's typing on the club's wifi must not lock out those who belong here.
    const belongs = room && (asker?.role || seatOfKey(room, keyHash) !== null);
    if (!belongs) await guess(reply, room !== undefined);
    if (!room || !asker) throw noSuchRoom();
    request.arrival = { room, comer: { ...asker, keyHash } };
  };
}
