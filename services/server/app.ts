import compress, { type FastifyCompressOptions } from "@fastify/compress";
import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import websocket from "@fastify/websocket";
import Fastify from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Registry } from "prom-client";
import type { Snapshot } from "../../db/backup/snapshot.ts";
import type { Db } from "../../db/connection.ts";
import { type Notifier, silentNotifier } from "../../db/notifier.ts";
import type { CurveSettings } from "../coach/curves/curves.ts";
import { games } from "../games/index.ts";
import type { Games } from "../games/server-game.ts";
import { Matches } from "../matches/matches.ts";
import type { Runtime } from "../matches/runtime.ts";
import { Rooms } from "../rooms/rooms.ts";
import type { DemoSize } from "../simulation/demo.ts";
import { Upkeep } from "../statistics/rollups/upkeep.ts";
import { guardAccess } from "./access.ts";
import type { App } from "./api.ts";
import { dashboard } from "./dashboard.ts";
import { requireDeclarations } from "./declarations.ts";
import { answerError, answerNotFound, answerUnrouted } from "./errors.ts";
import { checkInput } from "./input.ts";
import { type LogSettings, loggerOptions } from "./logging.ts";
import { measure } from "./metrics.ts";
import { serveOpenApi } from "./openapi.ts";
import { roomAccessHook } from "./room-access.ts";
import { accountRoutes } from "./routes/clubs/account.ts";
import { claimRoutes } from "./routes/clubs/claims.ts";
import { clubRoutes } from "./routes/clubs/clubs.ts";
import { invitationRoutes } from "./routes/clubs/invitations.ts";
import { linkRoutes } from "./routes/clubs/links.ts";
import { memberRoutes } from "./routes/clubs/members.ts";
import { peopleRoutes } from "./routes/clubs/people.ts";
import { playerRoutes } from "./routes/clubs/players.ts";
import { tokenRoutes } from "./routes/clubs/tokens.ts";
import { curveRoutes } from "./routes/coach/curves.ts";
import { lessonRoutes } from "./routes/coach/index.ts";
import { backupRoute } from "./routes/exchange/backup.ts";
import { importRoute } from "./routes/exchange/import.ts";
import { recordRoutes } from "./routes/exchange/records.ts";
import { tableExportRoutes } from "./routes/exchange/spreadsheet-exports.ts";
import { healthRoutes } from "./routes/health.ts";
import { leagueRoutes } from "./routes/league/index.ts";
import { matchDayRoutes } from "./routes/league/match-days.ts";
import { boardRoutes } from "./routes/matches/boards.ts";
import { matchRoutes } from "./routes/matches/matches.ts";
import { matchSocket } from "./routes/matches/socket.ts";
import { doorRoutes } from "./routes/rooms/door.ts";
import { roomRoutes } from "./routes/rooms/rooms.ts";
import { roomSocket } from "./routes/rooms/socket.ts";
import { playerFigureRoutes } from "./routes/statistics/player-figures.ts";
import { statisticsRoutes } from "./routes/statistics/statistics.ts";
import { dropOnError, hangUpAll } from "./sockets/line.ts";
import { Places } from "./sockets/places.ts";

export interface AppOptions {
  readonly db: Db;
  /** Without it, a server finds what others have written only by polling. */
  readonly notifier?: Notifier;
  /** Without it, no backup can be downloaded. */
  readonly snapshot?: Snapshot;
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

/** A long match's log is a megabyte, which a club's Wi-Fi would feel. Gzip leaves a fifteenth. */
const longReplies: FastifyCompressOptions = {
  encodings: ["gzip"],
  threshold: 100_000,
  globalDecompression: false,
};

/** The whole server, not yet listening. */
export async function buildApp(options: AppOptions): Promise<App> {
  const { db } = options;
  const app = Fastify({
    logger: loggerOptions(options.log ?? { level: "warn" }),
    trustProxy: options.trustProxy || false,
    bodyLimit: sizeLimits.body,
    requestTimeout: 120_000,
    frameworkErrors: answerUnrouted,
  }).withTypeProvider<ZodTypeProvider>();

  app.setErrorHandler(answerError);
  app.setNotFoundHandler(answerNotFound);
  await app.register(helmet, securityHeaders);
  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  await app.register(websocket, {
    options: { maxPayload: sizeLimits.socketMessage },
    preClose: hangUpAll,
    errorHandler: dropOnError,
  });
  requireDeclarations(app);
  guardAccess(app, db);
  checkInput(app);
  await serveOpenApi(app);

  const matches = new Matches(db, options.games ?? games, options.runtime);
  if (options.metrics) measure(app, matches.log, options.metrics);
  healthRoutes(app, db, options.draining);
  if (options.snapshot) backupRoute(app, { db, snapshot: options.snapshot });
  accountRoutes(app, db);
  linkRoutes(app, db);
  clubRoutes(app, db);
  memberRoutes(app, db);
  invitationRoutes(app, db);
  tokenRoutes(app, db);
  playerRoutes(app, db);
  peopleRoutes(app, db);
  claimRoutes(app, db);
  const places = new Places();
  await app.register(async (scope) => {
    await scope.register(compress, longReplies);
    matchRoutes(scope.withTypeProvider<ZodTypeProvider>(), matches);
    lessonRoutes(scope.withTypeProvider<ZodTypeProvider>(), matches);
  });
  matchSocket(app, matches, places);
  const rooms = new Rooms(matches, options.notifier ?? silentNotifier, (err) => {
    app.log.error({ err }, "room failed");
  });
  const findRoomAccess = roomAccessHook(app, db);
  roomRoutes(app, rooms);
  doorRoutes(app, rooms, findRoomAccess);
  roomSocket(app, rooms, findRoomAccess, places);
  const upkeep = new Upkeep(db, (err) => app.log.error({ err }, "ratings or sums failed"));
  app.addHook("onListen", async () => upkeep.start());
  app.addHook("onClose", () => upkeep.stop());
  statisticsRoutes(app, db, upkeep);
  playerFigureRoutes(app, db, upkeep);
  leagueRoutes(app, db);
  curveRoutes(app, matches, options.curves);
  recordRoutes(app, matches, options.demoSize);
  boardRoutes(app, matches);
  matchDayRoutes(app, matches);
  tableExportRoutes(app, db);
  await app.register(importRoute, { matches });
  await app.register(dashboard);
  return app;
}
