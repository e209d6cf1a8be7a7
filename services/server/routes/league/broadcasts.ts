import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { delayLimits } from "../../../league/broadcast/limits.ts";
import { type Place, placeOfMatch, placeOfTable } from "../../../league/broadcast/place.ts";
import { broadcastStatusSchema, sceneReplySchema } from "../../../league/broadcast/replies.ts";
import { readScene } from "../../../league/broadcast/scene.ts";
import {
  endBroadcast,
  setBroadcast,
  statusAt,
  switchRoles,
} from "../../../league/broadcast/settings.ts";
import { dayLimits } from "../../../league/limits.ts";
import type { Matches } from "../../../matches/matches.ts";
import { senderOf } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";
import { matchParams, matchPath } from "../matches/requests.ts";

const tableParams = clubParams.extend({
  day: idSchema,
  table: z.coerce.number().int().min(1).max(dayLimits.tables),
});

const delay = z.int().min(delayLimits.least).max(delayLimits.most).describe("In seconds");

interface Followed {
  readonly path: string;
  readonly name: string;
  readonly params: z.ZodType;
  placeOf(request: FastifyRequest): Promise<Place & { readonly askedAbout?: string }>;
}

/** The same three routes serve a match and a table. */
function settingRoutes(app: App, matches: Matches, followed: Followed): void {
  const { path, name, params, placeOf } = followed;
  const config = { access: "judge" } as const;

  app.get(
    path,
    {
      config,
      schema: {
        summary: `The broadcast of ${name}, with its key if the caller made it`,
        params,
        response: { 200: broadcastStatusSchema },
      },
    },
    async (request) => {
      const place = await placeOf(request);
      return statusAt(matches, place, senderOf(request), place.askedAbout);
    },
  );

  app.put(
    path,
    {
      config,
      schema: {
        summary: `Make the broadcast of ${name}, in place of another's, or change one's own delay`,
        params,
        body: z.strictObject({ delay }),
        response: noContent,
      },
    },
    async (request) => {
      await setBroadcast(matches, await placeOf(request), senderOf(request), request.body.delay);
    },
  );

  app.delete(
    path,
    { config, schema: { summary: `End the broadcast of ${name}`, params, response: noContent } },
    async (request) => endBroadcast(matches, await placeOf(request)),
  );
}

export function broadcastRoutes(app: App, matches: Matches): void {
  const { db } = matches;

  settingRoutes(app, matches, {
    path: `${clubPath}/match-days/:day/tables/:table/broadcast`,
    name: "a match day's table",
    params: tableParams,
    placeOf({ access, params }) {
      const { day, table } = tableParams.parse(params);
      return placeOfTable(db, access.club.id, day, table);
    },
  });

  settingRoutes(app, matches, {
    path: `${matchPath}/broadcast`,
    name: "a match (on a match day, of its table)",
    params: matchParams,
    async placeOf({ access, params }) {
      const match = await matches.read({
        clubId: access.club.id,
        id: matchParams.parse(params).match,
      });
      return { ...(await placeOfMatch(db, match)), askedAbout: match.id };
    },
  });

  app.put(
    `${matchPath}/broadcast/roles`,
    {
      config: { access: "judge" },
      schema: {
        summary: "As a match's judge, switch its roles on or off in the broadcast",
        params: matchParams,
        body: z.strictObject({ broadcast: idSchema, on: z.boolean() }),
        response: noContent,
      },
    },
    async (request) => {
      const match = await matches.read({
        clubId: request.access.club.id,
        id: request.params.match,
      });
      await switchRoles(matches, match, senderOf(request), request.body);
    },
  );

  app.get(
    "/api/broadcast",
    {
      config: { access: "anyone" },
      schema: {
        summary: "What a broadcast shows now, for the holder of its key",
        querystring: z.object({
          key: z.string().regex(/^[\w-]{1,64}$/),
          have: z.string().max(64).optional().describe("The `tag` of the scene that is held"),
        }),
        response: { 200: sceneReplySchema },
      },
    },
    ({ query }) => readScene(matches, query.key, query.have),
  );
}
