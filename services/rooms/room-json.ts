import type { Game } from "../engine/contract.ts";
import { standInsDue } from "./absences.ts";
import type { Room } from "./room.ts";
import { type RoomSnapshot, viewRoom } from "./snapshot.ts";

// A room as JSON. Every socket asks for it at every move, and it seldom changes.

interface Written {
  /** All that the room's view is made of, beside the room itself. */
  readonly inputs: readonly unknown[];
  readonly json: string;
}

const rooms = { dark: new WeakMap<Room, Written>(), lit: new WeakMap<Room, Written>() };

/** In the dark, it hides who is online. */
export function roomJson(game: Game, snapshot: RoomSnapshot, dark: boolean): string {
  const { room, match, attendance } = snapshot;
  const due = match && standInsDue(room, match, attendance.online).join();
  const inputs = [attendance, match?.id, match?.over, match?.feed.record.live?.bots, due];
  const written = dark ? rooms.dark : rooms.lit;
  const known = written.get(room);
  if (known?.inputs.every((input, index) => input === inputs[index])) return known.json;
  const json = JSON.stringify(viewRoom(game, snapshot, dark ? null : attendance.online));
  written.set(room, { inputs, json });
  return json;
}
