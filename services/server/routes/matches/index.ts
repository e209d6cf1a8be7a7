import type { Matches } from "../../../matches/matches.ts";
import type { App } from "../../api.ts";
import { withGzip } from "../../long-reply.ts";
import type { SocketCounter } from "../../sockets/quotas.ts";
import { boardRoutes } from "./boards.ts";
import { matchRoutes } from "./matches.ts";
import { matchSocket } from "./socket.ts";

export async function matchesRoutes(
  app: App,
  matches: Matches,
  sockets: SocketCounter,
): Promise<void> {
  await withGzip(app, (scope) => matchRoutes(scope, matches));
  matchSocket(app, matches, sockets);
  boardRoutes(app, matches);
}
