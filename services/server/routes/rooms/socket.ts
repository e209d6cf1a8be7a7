import { z } from "zod";
import { type RoomCredentials, viewpoints } from "../../../rooms/follow.ts";
import { seatOfKey } from "../../../rooms/room.ts";
import type { Rooms } from "../../../rooms/rooms.ts";
import type { App } from "../../api.ts";
import type { RoomAccess, RoomAccessHook } from "../../room-access.ts";
import { closeCodes, closeSocket } from "../../sockets/connection.ts";
import {
  judgeQuotas,
  type Quota,
  type SocketCounter,
  seatQuotas,
  spectatorQuotas,
} from "../../sockets/quotas.ts";
import { answerByClosing } from "../../sockets/refused.ts";
import { RoomConnection } from "../../sockets/room-connection.ts";
import { joinParams, joinPath } from "./requests.ts";

const query = z.object({
  as: z.enum(viewpoints).optional().describe("`seat` with a key, and `spectator` without"),
  key: z.string().max(200).optional().describe("A seat's key, or the caster's"),
  after: z.string().max(40).default("").describe("The `cursor` of the last feed message"),
});

function quotasOf(
  { room, requester }: RoomAccess,
  { as, keyHash }: RoomCredentials,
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
  sockets: SocketCounter,
): void {
  app.addHook("onClose", () => rooms.tables.close());
  app.get(
    `${joinPath}/socket`,
    {
      websocket: true,
      config: { access: "anyone" },
      preHandler: findRoomAccess,
      errorHandler: answerByClosing,
      schema: {
        summary: "Play in a room, judge it, watch it or cast it",
        description: "See docs/protocol.md.",
        params: joinParams,
        querystring: query,
      },
    },
    (socket, request) => {
      // It may have closed while the room was being looked up.
      if (socket.readyState !== socket.OPEN) return;
      const { keyHash, ...requester } = request.roomAccess.requester;
      const credentials = {
        as: request.query.as ?? (keyHash ? "seat" : "spectator"),
        keyHash,
        requester,
      };
      const release = sockets.take(quotasOf(request.roomAccess, credentials, request.ip));
      if (!release) return closeSocket(socket, closeCodes.tooMany);
      socket.on("close", release);
      new RoomConnection(socket, request, rooms, credentials, request.query.after).open();
    },
  );
}
