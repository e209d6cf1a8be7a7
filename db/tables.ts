import type { ClubTables } from "./tables/clubs.ts";
import type { MatchTables } from "./tables/matches.ts";
import type { RoomTables } from "./tables/rooms.ts";

export interface Tables extends ClubTables, MatchTables, RoomTables {}
