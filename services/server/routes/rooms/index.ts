import type { Rooms } from "../../../rooms/rooms.ts";
import type { App } from "../../api.ts";
import { roomAccessHook } from "../../room-access.ts";
import type { Quotas } from "../../sockets/quotas.ts";
import { hostingRoutes, seatingRoutes } from "./hosting.ts";
import { joiningRoutes } from "./joining.ts";
import { playingRoutes } from "./playing.ts";
import { roomSocketRoute } from "./socket.ts";

export function roomsRoutes(app: App, rooms: Rooms, quotas: Quotas): void {
  const findRoomAccess = roomAccessHook(app, rooms);
  hostingRoutes(app, rooms);
  seatingRoutes(app, rooms);
  playingRoutes(app, rooms);
  joiningRoutes(app, findRoomAccess);
  roomSocketRoute(app, findRoomAccess, quotas);
  app.addHook("onClose", () => rooms.tables.close());
}
