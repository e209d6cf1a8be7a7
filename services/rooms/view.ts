import type { Game } from "../engine/contract.ts";
import { outlineOfSetUp } from "../matches/open.ts";
import { standInsDue } from "./absences.ts";
import type { RoomSeat, RoomView } from "./replies.ts";
import type { Room, RoomWithMatch } from "./room.ts";
import type { TableSnapshot } from "./snapshot.ts";

function matchOf({ match }: RoomWithMatch): RoomView["match"] {
  if (!match) return null;
  if (match.feed.record.live) return { id: match.id, status: "live" };
  return { id: match.id, status: match.over ? "over" : "broken-off" };
}

/** What anyone with the code may know. `online` is null where it is not to be told. */
export function viewRoom(
  game: Game,
  current: RoomWithMatch,
  online: ReadonlySet<string> | null,
): RoomView {
  const { room, match } = current;
  const { setUp, title, kind, together, settings } = room.plan;
  const bots = match?.feed.record.live?.bots ?? [];
  const seats = room.seats.map((there, index): RoomSeat => {
    return {
      seat: index + 1,
      holder: bots.includes(index + 1) ? "bot" : (there?.holder ?? null),
      name: there?.name ?? null,
      player: there?.player ?? null,
      online: there?.keyHash && online ? online.has(there.keyHash) : null,
    };
  });
  return {
    code: room.code ?? "",
    club: { slug: room.club.slug, name: room.club.name },
    game: room.game,
    board: outlineOfSetUp(game, setUp).board,
    setUp,
    title,
    kind,
    together,
    settings,
    hostName: room.hostName,
    seats,
    match: matchOf(current),
    casterDelay: room.caster?.delay ?? null,
    seatRequests: room.seats.flatMap((there, index) => {
      return there?.request ? { seat: index + 1, digits: there.request.digits } : [];
    }),
    phoneChanges: room.seats.flatMap((there, index) => {
      return there?.phoneChanges ? { seat: index + 1, times: there.phoneChanges } : [];
    }),
    standInsDue: match && online ? standInsDue(room, match, online) : [],
  };
}

interface Written {
  /** All that the room's view is made of, beside the room itself. */
  readonly inputs: readonly unknown[];
  readonly json: string;
}

const cache = { dark: new WeakMap<Room, Written>(), lit: new WeakMap<Room, Written>() };

/**
 * The same as JSON. Every socket asks for it at every move, and it seldom changes. In the dark, it
 * hides who is online.
 */
export function roomJson(game: Game, snapshot: TableSnapshot, dark: boolean): string {
  const { room, match, attendance } = snapshot;
  const due = match && standInsDue(room, match, attendance.online).join();
  const inputs = [attendance, match?.id, match?.over, match?.feed.record.live?.bots, due];
  const written = dark ? cache.dark : cache.lit;
  const known = written.get(room);
  if (known?.inputs.every((input, index) => input === inputs[index])) return known.json;
  const json = JSON.stringify(viewRoom(game, snapshot, dark ? null : attendance.online));
  written.set(room, { inputs, json });
  return json;
}
