import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { nameSchema } from "../../../clubs/names.ts";
import { playerIn } from "../../../clubs/players/players.ts";
import { playedOnSchema } from "../../../engine/history/schema.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { rescore } from "../../../league/points/rescore.ts";
import { readSeason } from "../../../league/seasons/read.ts";
import { removeSigning, signPlayer } from "../../../league/teams/signings.ts";
import { addTeam, changeTeam, copyTeams, removeTeam } from "../../../league/teams/teams.ts";
import { type App, noContent } from "../../api.ts";
import { openSeasonAt, seasonParams, seasonPath } from "./address.ts";

const params = seasonParams.extend({ team: idSchema });
const signing = z.strictObject({
  playerId: idSchema,
  teamId: idSchema.nullable().describe("Null leaves a team for none"),
  since: playedOnSchema.nullable().describe("The first day. Null for the start of the season."),
});

export function teamRoutes(app: App, db: Db): void {
  app.post(
    `${seasonPath}/teams`,
    {
      config: { access: "judge" },
      schema: {
        summary: "The team of this name, made if there is none",
        params: seasonParams,
        body: z.strictObject({ name: nameSchema }),
        response: { 200: z.object({ id: z.uuid() }) },
      },
    },
    async (request) => ({
      id: await addTeam(db, await openSeasonAt(db, request), request.body.name),
    }),
  );

  app.post(
    `${seasonPath}/teams/copies`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Take over another season's teams, with their coaches and rosters",
        params: seasonParams,
        body: z.strictObject({ seasonId: idSchema }),
        response: noContent,
      },
    },
    async (request) => {
      const season = await openSeasonAt(db, request);
      const from = await readSeason(db, request.access.club.id, request.body.seasonId);
      await copyTeams(db, season, from);
    },
  );

  app.put(
    `${seasonPath}/teams/:team`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Set a team's name and coach",
        params,
        body: z.strictObject({ name: nameSchema, coachId: idSchema.nullable() }),
        response: noContent,
      },
    },
    async (request) => {
      const { access, params, body } = request;
      const season = await openSeasonAt(db, request);
      const coachId = body.coachId && (await playerIn(db, access.club.id, body.coachId)).id;
      await changeTeam(db, season, params.team, { ...body, coachId });
    },
  );

  app.delete(
    `${seasonPath}/teams/:team`,
    {
      config: { access: "judge" },
      schema: { summary: "Delete a team that has not played", params, response: noContent },
    },
    async (request) => {
      const season = await openSeasonAt(db, request);
      await rescore(db, season.id);
      await removeTeam(db, season, request.params.team);
    },
  );

  app.post(
    `${seasonPath}/signings`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Put a player on a roster, or transfer one from a day on",
        params: seasonParams,
        body: signing,
        response: noContent,
      },
    },
    async (request) => {
      const { access, body } = request;
      const season = await openSeasonAt(db, request);
      const player = await playerIn(db, access.club.id, body.playerId);
      await signPlayer(db, season, { ...body, playerId: player.id });
    },
  );

  app.delete(
    `${seasonPath}/signings/:signing`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Remove a signing that was entered by mistake",
        params: seasonParams.extend({ signing: idSchema }),
        response: noContent,
      },
    },
    async (request) => removeSigning(db, await openSeasonAt(db, request), request.params.signing),
  );
}
