import type { ClubTables } from "./tables/clubs.ts";
import type { MatchTables } from "./tables/matches.ts";

export interface Tables extends ClubTables, MatchTables {}
