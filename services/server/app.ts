import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import websocket from "@fastify/websocket";
import Fastify from "fastify";
import type { Registry } from "prom-client";
import type { DatabaseSnapshot } from "../../db/backup/snapshot.ts";
import type { Db } from "../../db/connection.ts";
import { type Notifier, silentNotifier } from "../../db/notifier.ts";
import type { CurveSettings } from "../coach/curves/curves.ts";
import { games } from "../games/index.ts";
import type { Games } from "../games/server-game.ts";
import { Matches } from "../matches/matches.ts";
import type { Runtime } from "../matches/runtime.ts";
import { projections } from "../projections/index.ts";
import { Projector } from "../projections/projector.ts";
import { Rooms } from "../rooms/rooms.ts";
import type { DemoSize } from "../simulation/demo.ts";
import { guardAccess } from "./access.ts";
import type { App, SchemaTypes } from "./api.ts";
import { requireDeclarations } from "./declarations.ts";
import { answerError, answerNotFound, answerUnrouted } from "./errors.ts";
import { checkInput } from "./input.ts";
import { type LogSettings, loggerOptions } from "./logging.ts";
import { measure } from "./metrics.ts";
import { serveOpenApi } from "./openapi.ts";
import { servePages } from "./pages.ts";
import { clubsRoutes } from "./routes/clubs/index.ts";
import { coachRoutes } from "./routes/coach/index.ts";
import { exchangeRoutes } from "./routes/exchange/index.ts";
import { healthRoutes } from "./routes/health.ts";
import { leagueRoutes } from "./routes/league/index.ts";
import { matchesRoutes } from "./routes/matches/index.ts";
import { portraitRoutes } from "./routes/portraits/index.ts";
import { roomsRoutes } from "./routes/rooms/index.ts";
import { statisticsRoutes } from "./routes/statistics/index.ts";
import { closeAllSockets, dropOnError } from "./sockets/connection.ts";
import { Quotas } from "./sockets/quotas.ts";

export interface AppOptions {
  readonly db: Db;
  /** Without it, a server finds what others have written only by polling. */
  readonly notifier?: Notifier;
  /** Without it, no backup can be downloaded. */
  readonly snapshot?: DatabaseSnapshot;
  /** Where to keep Prometheus metrics, if any are wanted. */
  readonly metrics?: Registry;
  /** Aborted when the server is told to stop. */
  readonly draining?: AbortSignal;
  readonly runtime?: Runtime;
  /** Those of the registry, unless given. */
  readonly games?: Games;
  readonly curves?: CurveSettings;
  readonly demoSize?: DemoSize;
  readonly log?: LogSettings;
  /** The proxies whose X-Forwarded-* headers are believed: addresses or ranges, with commas. */
  readonly trustProxy?: string;
}

/**
 * In bytes. A route may set a `bodyLimit` of its own. The longest speech fits in a socket's message
 * even as `\uXXXX`, at six bytes a character.
 */
const sizeLimits = { body: 2 ** 20, socketMessage: 2 ** 16 };

// A club's phones reach its laptop over plain HTTP, so nothing here may insist on HTTPS.
const securityHeaders = {
  contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: { policy: "same-origin" },
} as const;

/** The whole server, not yet listening. */
export async function buildApp(options: AppOptions): Promise<App> {
  const { db } = options;
  const app = Fastify({
    logger: loggerOptions(options.log ?? { level: "warn" }),
    trustProxy: options.trustProxy || false,
    bodyLimit: sizeLimits.body,
    requestTimeout: 120_000,
    frameworkErrors: answerUnrouted,
  }).withTypeProvider<SchemaTypes>();

  app.setErrorHandler(answerError);
  app.setNotFoundHandler(answerNotFound);
  await app.register(helmet, securityHeaders);
  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  await app.register(websocket, {
    options: { maxPayload: sizeLimits.socketMessage },
    preClose: closeAllSockets,
    errorHandler: dropOnError,
  });
  requireDeclarations(app);
  guardAccess(app, db);
  checkInput(app);
  await serveOpenApi(app);

  const matches = new Matches(db, options.games ?? games, options.runtime);
  const rooms = new Rooms(matches, options.notifier ?? silentNotifier, (err) => {
    app.log.error({ err }, "room failed");
  });
  const quotas = new Quotas();
  const projector = new Projector(db, {
    onError: (err) => app.log.error({ err }, "projection failed"),
  });
  app.addHook("onListen", async () => projector.start(projections));
  app.addHook("onClose", () => projector.stop());
  if (options.metrics) measure(app, matches.log, options.metrics);

  healthRoutes(app, db, options.draining);
  clubsRoutes(app, db);
  await matchesRoutes(app, matches, quotas);
  roomsRoutes(app, rooms, quotas);
  statisticsRoutes(app, db, projector);
  leagueRoutes(app, matches);
  await portraitRoutes(app, matches);
  await coachRoutes(app, matches, projector, options.curves);
  await exchangeRoutes(app, matches, options);
  await app.register(servePages);
  return app;
}
