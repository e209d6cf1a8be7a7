import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { nameSchema } from "../../../clubs/names.ts";
import { addAlias, removeAlias } from "../../../clubs/players/aliases.ts";
import { erasePlayer } from "../../../clubs/players/erasing.ts";
import { profileOf } from "../../../clubs/players/profile.ts";
import { playerProfileSchema } from "../../../clubs/players/replies.ts";
import { noSuchPlayer } from "../../../clubs/refusals.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { ownerInPerson } from "../../access.ts";
import { type App, noContent } from "../../api.ts";
import { mayOpen } from "../../club-access.ts";
import { playerParams as params, playerPath as path } from "../statistics/player-address.ts";
import { mergeRoutes } from "./merges.ts";

const named = z.strictObject({ name: nameSchema });

/** Who a player is: their other names, merging and erasing. */
export function profileRoutes(app: App, db: Db): void {
  app.get(
    path,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "A player, with their other names",
        description: "The id of a player who was merged gives the survivor.",
        params,
        response: { 200: playerProfileSchema },
      },
    },
    async ({ access, params }) => {
      const profile = await profileOf(db, access.club.id, params.player);
      if (!mayOpen(access, [profile.id])) throw noSuchPlayer();
      return profile;
    },
  );

  app.post(
    `${path}/aliases`,
    {
      config: { access: "judge" },
      schema: { summary: "Give a player another name", params, body: named, response: noContent },
    },
    async ({ access, params, body }) => {
      await addAlias(db, access.club.id, { id: params.player, ...body });
    },
  );

  app.delete(
    `${path}/aliases/:alias`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Remove an alias",
        params: params.extend({ alias: idSchema }),
        response: noContent,
      },
    },
    ({ access, params }) => removeAlias(db, access.club.id, params.player, params.alias),
  );

  mergeRoutes(app, db);

  app.post(
    `${path}/erasure`,
    {
      config: ownerInPerson,
      schema: {
        summary: "Erase a person for good, and keep their matches",
        description: "`name` is the player's, as a confirmation.",
        params,
        body: named,
        response: noContent,
      },
    },
    async ({ access, params, body }) => {
      await erasePlayer(db, access.club.id, { id: params.player, ...body });
    },
  );
}
