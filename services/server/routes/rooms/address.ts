import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { noSuchRoom } from "../../../rooms/refusals.ts";
import { seatSchema } from "../../../rooms/requests.ts";
import { roomLimits } from "../../../rooms/room.ts";
import type { RoomCall, Rooms } from "../../../rooms/rooms.ts";
import { findRoom } from "../../../rooms/store.ts";
import { senderOf } from "../../access.ts";
import { clubParams, clubPath } from "../../api.ts";

export const roomsPath = `${clubPath}/rooms`;
export const roomPath = `${roomsPath}/:code`;
/** For those who have a code, and need know no club. */
export const joinPath = "/api/rooms/:code";

const code = z.string().max(40).describe(`The room's ${roomLimits.codeDigits} digits`);
const seat = z.coerce.number().pipe(seatSchema);

export const roomParams = clubParams.extend({ code });
export const seatParams = roomParams.extend({ seat });
export const joinParams = z.object({ code });
export const joinSeatParams = joinParams.extend({ seat });

/** The caller's call to the room in the address. */
export async function roomCallOf(rooms: Rooms, request: FastifyRequest): Promise<RoomCall> {
  const room = await findRoom(rooms.db, (request.params as { code: string }).code);
  if (room?.club.id !== request.access.club.id) throw noSuchRoom();
  return { rooms, room, by: senderOf(request) };
}
