import type { Db } from "../../../../db/connection.ts";
import type { Projector } from "../../../projections/projector.ts";
import type { App } from "../../api.ts";
import { playerFigureRoutes } from "./player-figures.ts";
import { profileRoutes } from "./profiles.ts";
import { clubFigureRoutes } from "./statistics.ts";

export function statisticsRoutes(app: App, db: Db, projector: Projector): void {
  clubFigureRoutes(app, db, projector);
  playerFigureRoutes(app, db, projector);
  profileRoutes(app, db, projector);
}
