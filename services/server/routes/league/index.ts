import type { Matches } from "../../../matches/matches.ts";
import type { App } from "../../api.ts";
import { matchDayRoutes } from "./match-days.ts";
import { ledgerRoutes, schemeRoutes } from "./points.ts";
import { seasonMatchRoutes } from "./season-matches.ts";
import { seasonRoutes } from "./seasons.ts";
import { stageRoutes } from "./stages.ts";
import { publishingRoutes, standingRoutes } from "./standings.ts";
import { teamRoutes } from "./teams.ts";

export function leagueRoutes(app: App, matches: Matches): void {
  const { db } = matches;
  seasonRoutes(app, db);
  schemeRoutes(app, db);
  stageRoutes(app, db);
  teamRoutes(app, db);
  seasonMatchRoutes(app, db);
  ledgerRoutes(app, db);
  standingRoutes(app, db);
  publishingRoutes(app, db);
  matchDayRoutes(app, matches);
}
