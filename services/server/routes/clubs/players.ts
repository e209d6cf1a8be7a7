import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { nameSchema } from "../../../clubs/names.ts";
import {
  hasPlayerKey,
  makePlayerKey,
  playerPath,
  revokePlayerKey,
} from "../../../clubs/players/links.ts";
import { findOrCreatePlayer, renamePlayer } from "../../../clubs/players/players.ts";
import { foundPlayerSchema } from "../../../clubs/players/replies.ts";
import { searchPlayers } from "../../../clubs/players/search.ts";
import { playerSchema, secretLinkSchema } from "../../../clubs/replies.ts";
import { memberOf } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";
import { playerParams as params } from "../statistics/player-address.ts";

const named = z.strictObject({ name: nameSchema });

export function playerRoutes(app: App, db: Db): void {
  app.get(
    `${clubPath}/players`,
    {
      config: { access: "reader" },
      schema: {
        summary: "Search the club's players by name, alias or pinyin",
        params: clubParams,
        querystring: z.object({
          search: z.string().max(200).default(""),
          limit: z.coerce.number().int().min(1).max(1_000).default(20),
        }),
        response: { 200: z.object({ players: z.array(foundPlayerSchema) }) },
      },
    },
    async ({ access, query }) => ({ players: await searchPlayers(db, access.club.id, query) }),
  );

  app.post(
    `${clubPath}/players`,
    {
      config: { access: "judge" },
      schema: {
        summary: "The player of this name, made if there is none",
        params: clubParams,
        body: named,
        response: { 200: playerSchema },
      },
    },
    ({ access, body }) => findOrCreatePlayer(db, access.club.id, body.name),
  );

  app.patch(
    `${clubPath}/players/:player`,
    {
      config: { access: "judge" },
      schema: { summary: "Rename a player", params, body: named, response: { 200: playerSchema } },
    },
    ({ access, params, body }) => renamePlayer(db, access.club.id, { id: params.player, ...body }),
  );

  app.get(
    `${clubPath}/players/:player/link`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Whether a player has a link",
        params,
        response: { 200: z.object({ active: z.boolean() }) },
      },
    },
    async ({ access, params }) => ({
      active: await hasPlayerKey(db, access.club.id, params.player),
    }),
  );

  app.post(
    `${clubPath}/players/:player/link`,
    {
      config: { access: "judge", sessionOnly: true },
      schema: {
        summary: "Make a link to a player's page and replays, in place of any earlier one",
        description: "It ends when its maker leaves the club or stops being a judge.",
        params,
        response: { 201: secretLinkSchema },
      },
    },
    async (request) => {
      const { access, params } = request;
      const key = await makePlayerKey(db, memberOf(request), params.player);
      return { path: playerPath(access.club.slug, params.player, key) };
    },
  );

  app.delete(
    `${clubPath}/players/:player/link`,
    {
      config: { access: "judge" },
      schema: { summary: "Revoke a player's link", params, response: noContent },
    },
    ({ access, params }) => revokePlayerKey(db, access.club.id, params.player),
  );
}
