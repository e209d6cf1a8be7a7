import type { Generated } from "kysely";

export interface RoomTables {
  /** A table of people and its settings, which outlast each match. */
  rooms: {
    id: string;
    club_id: string;
    /** Null once the room is closed. */
    code: string | null;
    /** The code that it has, or had. A phone that asks for it is not guessing. */
    last_code: string | null;
    game: string;
    /** Every change to what follows is made on the version that it read. */
    version: Generated<number>;
    host_id: string;
    plan: object;
    seats: object;
    former_keys: Generated<object>;
    /** A trigger ends it when the host ceases to be one of the club's judges. */
    caster: object | null;
    played: Generated<number>;
    match_id: string | null;
    /** Counts the changes to `presence`, for other servers to notice. */
    stirs: Generated<number>;
    active_at: Generated<Date>;
  };
  /** The servers that have rooms open, and when each last showed that it lives. */
  nodes: { id: string; beat: Date };
  presence: { room_id: string; node_id: string; who: string; left_at: Date | null };
}
