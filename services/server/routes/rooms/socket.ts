import { z } from "zod";
import { type SocketCredentials, viewpoints } from "../../../rooms/follow.ts";
import { type Room, seatOfKey } from "../../../rooms/room.ts";
import type { App } from "../../api.ts";
import type { RoomAccessHook } from "../../room-access.ts";
import {
  judgeQuotas,
  type Quota,
  type Quotas,
  seatQuotas,
  spectatorQuotas,
} from "../../sockets/quotas.ts";
import { answerByClosing } from "../../sockets/refused.ts";
import { RoomSubscriber } from "../../sockets/room-subscriber.ts";
import { joinParams, joinPath } from "./address.ts";

const query = z.object({
  as: z.enum(viewpoints).optional().describe("`seat` with a key, and `spectator` without"),
  key: z.string().max(200).optional().describe("A seat's key, or the caster's"),
  after: z.string().max(40).default("").describe("The `cursor` of the last feed message"),
});

function quotasOf(room: Room, credentials: SocketCredentials, address: string): Quota[] {
  const { as, keyHash, requester } = credentials;
  if (as === "seat" && keyHash && seatOfKey(room, keyHash) !== null) return seatQuotas(keyHash);
  if (as === "judge" && requester.role && requester.account)
    return judgeQuotas(requester.account.id);
  return spectatorQuotas(room.id, address);
}

export function roomSocketRoute(app: App, findRoomAccess: RoomAccessHook, quotas: Quotas): void {
  app.get(
    `${joinPath}/socket`,
    {
      websocket: true,
      config: { access: "anyone" },
      preHandler: findRoomAccess,
      errorHandler: answerByClosing,
      schema: {
        summary: "Play in a room, judge it, watch it or cast it",
        description: "See docs/dev/protocol.md.",
        params: joinParams,
        querystring: query,
      },
    },
    (socket, request) => {
      // It may have closed while the room was being looked up.
      if (socket.readyState !== socket.OPEN) return;
      const { keyHash, ...requester } = request.roomAccess.by;
      const { as = keyHash ? "seat" : "spectator", after } = request.query;
      const credentials = { as, keyHash, requester };
      if (!quotas.admit(socket, quotasOf(request.roomAccess.room, credentials, request.ip))) return;
      new RoomSubscriber(socket, request, credentials, after).open();
    },
  );
}
