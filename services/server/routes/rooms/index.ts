import type { Rooms } from "../../../rooms/rooms.ts";
import type { App } from "../../api.ts";
import { roomAccessHook } from "../../room-access.ts";
import type { SocketCounter } from "../../sockets/quotas.ts";
import { hostingRoutes, seatingRoutes } from "./hosting.ts";
import { joiningRoutes } from "./joining.ts";
import { playingRoutes } from "./playing.ts";
import { roomSocket } from "./socket.ts";

export function roomsRoutes(app: App, rooms: Rooms, sockets: SocketCounter): void {
  const findRoomAccess = roomAccessHook(app, rooms.db);
  hostingRoutes(app, rooms);
  seatingRoutes(app, rooms);
  playingRoutes(app, rooms);
  joiningRoutes(app, rooms, findRoomAccess);
  roomSocket(app, rooms, findRoomAccess, sockets);
}
