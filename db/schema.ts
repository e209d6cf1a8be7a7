import type { BoardTables } from "./tables/boards.ts";
import type { ClubTables } from "./tables/clubs.ts";
import type { CurveTables } from "./tables/curves.ts";
import type { LessonTables } from "./tables/lessons.ts";
import type { MatchDayTables } from "./tables/match-days.ts";
import type { MatchTables } from "./tables/matches.ts";
import type { PeopleTables } from "./tables/people.ts";
import type { ProjectionTables } from "./tables/projections.ts";
import type { RatingTables } from "./tables/ratings.ts";
import type { RoomTables } from "./tables/rooms.ts";
import type { SeasonTables } from "./tables/seasons.ts";

export interface DatabaseSchema
  extends BoardTables,
    ClubTables,
    LessonTables,
    CurveTables,
    MatchTables,
    MatchDayTables,
    PeopleTables,
    ProjectionTables,
    RatingTables,
    RoomTables,
    SeasonTables {}
