import type { ListedRoom } from "../../../services/rooms/replies.ts";
import { type Loaded, useApi } from "../../shared/api/use-api.ts";
import { useClub } from "../../shared/api/use-club.ts";
import { roomAddress } from "./address.ts";

/** In milliseconds. */
const lookAgain = 5_000;

/** The open rooms of the club in the address. Only its members are told their codes. */
export function useRooms(following = false): Loaded<{ rooms: readonly ListedRoom[] }> {
  const club = useClub().data;
  const path = club?.role ? `/api/clubs/${club.slug}/rooms` : null;
  return useApi(path, { refreshInterval: following ? lookAgain : 0 });
}

/** The room whose latest match this is, if the reader may know it. */
export function useRoomOf(match: string): { address: string; playing: boolean } | null {
  const room = useRooms().data?.rooms.find((open) => open.match === match);
  return room ? { address: roomAddress(room.code), playing: room.playing } : null;
}
