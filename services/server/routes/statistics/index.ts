import type { Db } from "../../../../db/connection.ts";
import type { Upkeep } from "../../../statistics/rollups/upkeep.ts";
import type { App } from "../../api.ts";
import { playerFigureRoutes } from "./player-figures.ts";
import { clubFigureRoutes } from "./statistics.ts";

export function statisticsRoutes(app: App, db: Db, upkeep: Upkeep): void {
  clubFigureRoutes(app, db, upkeep);
  playerFigureRoutes(app, db, upkeep);
}
