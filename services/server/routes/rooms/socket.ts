import { z } from "zod";
import { type Pass, viewpoints } from "../../../rooms/follow.ts";
import { seatOfKey } from "../../../rooms/room.ts";
import type { Rooms } from "../../../rooms/rooms.ts";
import type { App } from "../../api.ts";
import type { RoomAccess, RoomAccessHook } from "../../room-access.ts";
import { closeCodes, hangUp } from "../../sockets/line.ts";
import {
  judgeQuotas,
  type Places,
  type Quota,
  seatQuotas,
  spectatorQuotas,
} from "../../sockets/places.ts";
import { answerByClosing } from "../../sockets/refused.ts";
import { RoomLine } from "../../sockets/room-line.ts";
import { doorParams, doorPath } from "./schemas.ts";

const query = z.object({
  as: z.enum(viewpoints).optional().describe("`seat` with a key, and `spectator` without"),
  key: z.string().max(200).optional().describe("A seat's key, or the caster's"),
  after: z.string().max(40).default("").describe("The `cursor` of the last feed message"),
});

function quotasOf(
  { room, requester }: RoomAccess,
  { as, keyHash }: Pass,
  address: string,
): Quota[] {
  if (as === "seat" && keyHash && seatOfKey(room, keyHash) !== null) return seatQuotas(keyHash);
  if (as === "judge" && requester.role && requester.account)
    return judgeQuotas(requester.account.id);
  return spectatorQuotas(room.id, address);
}

export function roomSocket(
  app: App,
  rooms: Rooms,
  findRoomAccess: RoomAccessHook,
  places: Places,
): void {
  app.addHook("onClose", () => rooms.tables.close());
  app.get(
    `${doorPath}/socket`,
    {
      websocket: true,
      config: { access: "anyone" },
      preHandler: findRoomAccess,
      errorHandler: answerByClosing,
      schema: {
        summary: "Play in a room, judge it, watch it or cast it",
        description: "See docs/protocol.md.",
        params: doorParams,
        querystring: query,
      },
    },
    (socket, request) => {
      // It may have closed while the room was being looked up.
      if (socket.readyState !== socket.OPEN) return;
      const { keyHash, ...requester } = request.roomAccess.requester;
      const pass = { as: request.query.as ?? (keyHash ? "seat" : "spectator"), keyHash, requester };
      const leave = places.take(quotasOf(request.roomAccess, pass, request.ip));
      if (!leave) return hangUp(socket, closeCodes.tooMany);
      socket.on("close", leave);
      new RoomLine(socket, request, rooms, pass, request.query.after).open();
    },
  );
}
