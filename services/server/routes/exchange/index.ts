import type { DatabaseSnapshot } from "../../../../db/backup/snapshot.ts";
import type { Matches } from "../../../matches/matches.ts";
import type { DemoSize } from "../../../simulation/demo.ts";
import type { App } from "../../api.ts";
import { backupRoute } from "./backup.ts";
import { importRoute } from "./import.ts";
import { sheetRoutes } from "./sheets.ts";
import { siteRoutes } from "./site.ts";
import { spreadsheetExportRoutes } from "./spreadsheet-exports.ts";

export async function exchangeRoutes(
  app: App,
  matches: Matches,
  { snapshot, demoSize }: { readonly snapshot?: DatabaseSnapshot; readonly demoSize?: DemoSize },
): Promise<void> {
  const { db } = matches;
  if (snapshot) backupRoute(app, { db, snapshot });
  sheetRoutes(app, matches, demoSize);
  spreadsheetExportRoutes(app, db);
  siteRoutes(app, db);
  await app.register(importRoute, { matches });
}
