import type { Matches } from "../../../matches/matches.ts";
import type { App } from "../../api.ts";
import { awardRoutes } from "./awards.ts";
import { broadcastRoutes } from "./broadcasts.ts";
import { frontPageRoutes } from "./front-page.ts";
import { matchDayRoutes } from "./match-days.ts";
import { pointsRoutes } from "./points.ts";
import { regulationRoutes } from "./regulations.ts";
import { scheduleRoutes } from "./schedule.ts";
import { seasonMatchRoutes } from "./season-matches.ts";
import { seasonRoutes } from "./seasons.ts";
import { stageRoutes } from "./stages.ts";
import { standingsRoutes } from "./standings.ts";
import { teamRoutes } from "./teams.ts";

export function leagueRoutes(app: App, matches: Matches): void {
  const { db } = matches;
  frontPageRoutes(app, db);
  seasonRoutes(app, db);
  regulationRoutes(app, db);
  stageRoutes(app, db);
  teamRoutes(app, db);
  seasonMatchRoutes(app, db);
  pointsRoutes(app, db);
  awardRoutes(app, db);
  standingsRoutes(app, db);
  matchDayRoutes(app, matches);
  broadcastRoutes(app, matches);
  scheduleRoutes(app, db);
}
