import type { BroadcastTables } from "./tables/broadcasts.ts";
import type { ClubTables } from "./tables/clubs.ts";
import type { CoachTables } from "./tables/coach.ts";
import type { MatchDayTables } from "./tables/match-days.ts";
import type { MatchTables } from "./tables/matches.ts";
import type { ProjectionTables } from "./tables/projections.ts";
import type { RatingTables } from "./tables/ratings.ts";
import type { RoomTables } from "./tables/rooms.ts";
import type { SeasonTables } from "./tables/seasons.ts";

export interface DatabaseSchema
  extends BroadcastTables,
    ClubTables,
    CoachTables,
    MatchTables,
    MatchDayTables,
    ProjectionTables,
    RatingTables,
    RoomTables,
    SeasonTables {}
