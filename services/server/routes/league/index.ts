import type { Matches } from "../../../matches/matches.ts";
import type { App } from "../../api.ts";
import { ledgerRoutes } from "./ledger.ts";
import { matchDayRoutes } from "./match-days.ts";
import { schemeRoutes } from "./points.ts";
import { publishingRoutes } from "./publishing.ts";
import { seasonMatchRoutes } from "./season-matches.ts";
import { seasonRoutes } from "./seasons.ts";
import { stageRoutes } from "./stages.ts";
import { standingRoutes } from "./standings.ts";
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
