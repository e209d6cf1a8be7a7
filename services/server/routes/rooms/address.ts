import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { noSuchRoom } from "../../../rooms/refusals.ts";
import { seatSchema } from "../../../rooms/requests.ts";
import { type Room, roomLimits } from "../../../rooms/room.ts";
import type { Rooms } from "../../../rooms/rooms.ts";
import { findRoom } from "../../../rooms/store.ts";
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

export async function roomAt(rooms: Rooms, { access, params }: FastifyRequest): Promise<Room> {
  const room = await findRoom(rooms.db, (params as { code: string }).code);
  if (room?.club.id !== access.club.id) throw noSuchRoom();
  return room;
}
