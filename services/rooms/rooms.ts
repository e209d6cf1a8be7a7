import type { Db } from "../../db/connection.ts";
import type { Notifier } from "../../db/notifier.ts";
import { retrying } from "../../db/retry.ts";
import { KeyedMutex } from "../keyed-mutex.ts";
import type { Matches } from "../matches/matches.ts";
import { tooManyRaces } from "../matches/refusals.ts";
import type { Sender } from "../matches/rights.ts";
import { LiveTables } from "./live-tables.ts";
import { hostOnly, noSuchRoom } from "./refusals.ts";
import { isHost } from "./rights.ts";
import { type Room, type RoomWithMatch, withFormerKeys } from "./room.ts";
import { readRoom, updateRoom } from "./store.ts";

/** How often one change may find that another server changed the room first. */
const mostRaces = 50;

interface RoomChange<Result> {
  readonly room: Room;
  readonly result: Result;
  /** Stores the room along with something else. False if the room has changed meanwhile. */
  readonly write?: (room: Room) => Promise<boolean>;
}

/** Someone's call to one room, which `room` shows as it stood when the call came. */
export interface RoomCall<Who = Sender> {
  readonly rooms: Rooms;
  readonly room: Room;
  readonly by: Who;
}

type Decide<Result> = (current: RoomWithMatch) => RoomChange<Result> | Promise<RoomChange<Result>>;

/** The rooms of one process. Any number of processes may serve the same room. */
export class Rooms {
  readonly db: Db;
  readonly tables: LiveTables;
  private readonly mutex = new KeyedMutex();

  constructor(
    readonly matches: Matches,
    notifier: Notifier,
    report: (error: unknown) => void,
  ) {
    this.db = matches.db;
    this.tables = new LiveTables(matches, notifier, report);
  }

  async withMatch(room: Room): Promise<RoomWithMatch> {
    const id = room.matchId;
    return { room, match: id ? await this.matches.read({ clubId: room.club.id, id }) : null };
  }

  /** `decide` is given the room as it stands, and again if that has changed before it is stored. */
  change<Result>({ id }: Room, decide: Decide<Result>): Promise<Result> {
    return this.mutex.run(id, async () => {
      for (let race = 0; race < mostRaces; race++) {
        const before = await retrying(() => readRoom(this.db, id));
        if (!before?.code) throw noSuchRoom();
        const { room: decided, result, write } = await decide(await this.withMatch(before));
        if (decided === before) return result;
        const room = withFormerKeys(before, decided, this.matches.runtime.clock.now());
        if (!(await retrying(() => write?.(room) ?? updateRoom(this.db, room)))) continue;
        await this.tables.changed(id);
        return result;
      }
      throw tooManyRaces();
    });
  }
}

/** A change that is the host's alone to make. */
export function changeAsHost<Result>(call: RoomCall, decide: Decide<Result>): Promise<Result> {
  return call.rooms.change(call.room, (current) => {
    if (!isHost(current, call.by)) throw hostOnly();
    return decide(current);
  });
}
