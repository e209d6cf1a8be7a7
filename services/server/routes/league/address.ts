import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { readOpenSeason, readSeason } from "../../../league/seasons/read.ts";
import type { Season } from "../../../league/seasons/replies.ts";
import { clubParams, clubPath } from "../../api.ts";
import type { ClubAccess } from "../../club-access.ts";

export const seasonPath = `${clubPath}/seasons/:season`;
export const seasonParams = clubParams.extend({ season: idSchema });

export const page = z.coerce.number().int().min(1).max(100_000).default(1);

interface AtSeason {
  readonly access: ClubAccess;
  readonly params: { readonly season: string };
}

export function seasonAt(db: Db, { access, params }: AtSeason): Promise<Season> {
  return readSeason(db, access.club.id, params.season);
}

export function openSeasonAt(db: Db, { access, params }: AtSeason): Promise<Season> {
  return readOpenSeason(db, access.club.id, params.season);
}

export const standingsQuery = z.object({
  stage: idSchema.optional().describe("With none, the whole season"),
  group: idSchema.optional().describe("One of that stage's"),
});
