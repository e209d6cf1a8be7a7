import type { Matches } from "../../../matches/matches.ts";
import type { App } from "../../api.ts";
import { withGzip } from "../../long-reply.ts";
import type { Quotas } from "../../sockets/quotas.ts";
import { boardRoutes } from "./boards.ts";
import { readingRoutes, writingRoutes } from "./matches.ts";
import { matchSocketRoute } from "./socket.ts";

export async function matchesRoutes(app: App, matches: Matches, quotas: Quotas): Promise<void> {
  await withGzip(app, (scope) => {
    readingRoutes(scope, matches);
    writingRoutes(scope, matches);
  });
  matchSocketRoute(app, matches, quotas);
  boardRoutes(app, matches);
}
