import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { isAtLeast } from "../../../clubs/club.ts";
import { playerIn } from "../../../clubs/players/players.ts";
import { pictureLimits, teamColourNames } from "../../../clubs/portraits/constants.ts";
import { encodePicture } from "../../../clubs/portraits/encode.ts";
import { removeFace, setFace } from "../../../clubs/portraits/faces.ts";
import { notCoach, notOwnFace } from "../../../clubs/portraits/refusals.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { coachOf, removeCrest, setColour, setCrest } from "../../../league/teams/looks.ts";
import { type App, clubParams, clubPath, noContent as response } from "../../api.ts";
import type { ClubAccess } from "../../club-access.ts";
import { bytesOf, takeFiles } from "../../uploads.ts";
import { playerParams, playerPath } from "../statistics/player-address.ts";

const teamPath = `${clubPath}/teams/:team`;
const teamParams = clubParams.extend({ team: idSchema });
const config = { access: "member" } as const;
const forFace = { description: "For the player's own member, and judges.", params: playerParams };
const forTeam = { description: "For the team's coach, and judges.", params: teamParams };

function isOrJudges(access: ClubAccess, playerId: string | null): boolean {
  return isAtLeast(access.role, "judge") || (playerId !== null && access.playerId === playerId);
}

async function ownPlayer(db: Db, access: ClubAccess, id: string): Promise<string> {
  const player = await playerIn(db, access.club.id, id);
  if (!isOrJudges(access, player.id)) throw notOwnFace();
  return player.id;
}

async function ownTeam(db: Db, access: ClubAccess, id: string): Promise<string> {
  if (!isOrJudges(access, await coachOf(db, access.club.id, id))) throw notCoach();
  return id;
}

/** A plugin of its own, since its bodies stay as bytes. */
async function uploadRoutes(app: App, { db }: { db: Db }): Promise<void> {
  takeFiles(app);
  const options = { bodyLimit: pictureLimits.bytes, config: { ...config, carriesFiles: true } };
  const body = z.unknown().describe("A JPEG, PNG or WebP file. Its middle square is kept.");

  app.put(
    `${playerPath}/face`,
    { ...options, schema: { summary: "Set a player's face", ...forFace, body, response } },
    async (request) => {
      const { access, params } = request;
      const player = await ownPlayer(db, access, params.player);
      await setFace(db, access.club.id, player, await encodePicture(bytesOf(request)));
    },
  );

  app.put(
    `${teamPath}/crest`,
    { ...options, schema: { summary: "Set a team's crest", ...forTeam, body, response } },
    async (request) => {
      const team = await ownTeam(db, request.access, request.params.team);
      await setCrest(db, team, await encodePicture(bytesOf(request)));
    },
  );
}

export async function lookRoutes(app: App, db: Db): Promise<void> {
  await app.register(uploadRoutes, { db });

  app.delete(
    `${playerPath}/face`,
    { config, schema: { summary: "Remove a player's face", ...forFace, response } },
    async ({ access, params }) => removeFace(db, await ownPlayer(db, access, params.player)),
  );

  app.delete(
    `${teamPath}/crest`,
    { config, schema: { summary: "Remove a team's crest", ...forTeam, response } },
    async ({ access, params }) => removeCrest(db, await ownTeam(db, access, params.team)),
  );

  const body = z.strictObject({ colour: z.enum(teamColourNames) });
  app.put(
    `${teamPath}/colour`,
    { config, schema: { summary: "Set a team's colour", ...forTeam, body, response } },
    async ({ access, params, body }) => {
      await setColour(db, await ownTeam(db, access, params.team), body.colour);
    },
  );
}
