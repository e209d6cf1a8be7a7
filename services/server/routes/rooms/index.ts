import type { Rooms } from "../../../rooms/rooms.ts";
import type { App } from "../../api.ts";
import { roomAccessHook } from "../../room-access.ts";
import type { Places } from "../../sockets/places.ts";
import { doorRoutes } from "./door.ts";
import { roomRoutes } from "./rooms.ts";
import { roomSocket } from "./socket.ts";

export function roomsRoutes(app: App, rooms: Rooms, places: Places): void {
  const findRoomAccess = roomAccessHook(app, rooms.db);
  roomRoutes(app, rooms);
  doorRoutes(app, rooms, findRoomAccess);
  roomSocket(app, rooms, findRoomAccess, places);
}
