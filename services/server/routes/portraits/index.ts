import type { Matches } from "../../../matches/matches.ts";
import type { App } from "../../api.ts";
import { lookRoutes } from "./looks.ts";
import { readingRoutes } from "./reading.ts";

export async function portraitRoutes(app: App, matches: Matches): Promise<void> {
  readingRoutes(app, matches);
  await lookRoutes(app, matches.db);
}
