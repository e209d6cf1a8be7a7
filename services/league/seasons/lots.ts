import { randomInt } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { matchDate } from "../../matches/roster-team.ts";
import { seasonLimits } from "../limits.ts";
import type { MatchRef } from "../points/replies.ts";
import { tooMany } from "../refusals.ts";
import { isOpen } from "../sql.ts";
import { lotDrawn, lotOutOfRange, lotTooEarly, noSuchLot, stageUnscored } from "./lot-refusals.ts";
import type { Season, Stage } from "./replies.ts";

// 抽局. A lot is a number. Once the stage has that many matches it is tied to one, and stays with it.

/** A stage's finished matches that score, drafts too, in the order in which a lot numbers them. */
function numbered(seasonId: string, stageId: RawBuilder<string>): RawBuilder<MatchRef> {
  return sql`
    select matches.id, placed.stage_id as "stageId", nullif(label, '') as label, title,
      ${matchDate} as day
    from season_matches as placed,
      lateral (select * from matches where id = placed.match_id offset 0) as matches
    where placed.season_id = ${seasonId} and placed.stage_id = ${stageId}
      and matches.over and kind <> 'void' and placed.unscored is not true
    order by ${matchDate}, matches.created_at, matches.id`;
}

/** As many as a lot can be drawn among. */
export async function matchesInLot(db: Db, season: Season, stage: Stage): Promise<MatchRef[]> {
  const { rows } = await sql<MatchRef>`
    ${numbered(season.id, sql`${stage.id}`)} limit ${seasonLimits.lotMatches}`.execute(db);
  return rows;
}

/** Ties each lot that waits for its match to it, if that has now been played. */
export async function settleLots(db: Db, seasonId: string): Promise<void> {
  const drawn = sql`(
    select id from (${numbered(seasonId, sql`lots.stage_id`)} offset lots.number - 1 limit 1) as one)`;
  await sql`
    update lots set match_id = ${drawn}
    where season_id = ${seasonId} and match_id is null and withdrawn_at is null
      and ${isOpen(seasonId)} and ${drawn} is not null`.execute(db);
}

interface Draw {
  readonly id: string;
  readonly among: number;
  /** From a physical draw. With none, the server draws. */
  readonly number?: number | undefined;
}

/** A resend, with the same id, draws nothing new. `by` is an account's id. */
export async function drawLot(
  db: Db,
  season: Season,
  stage: Stage,
  { id, among, number }: Draw,
  by: string,
): Promise<void> {
  if (stage.lots.some((lot) => lot.id === id)) return;
  if (stage.unscored) throw stageUnscored();
  if (stage.lots.length >= seasonLimits.lots) throw tooMany(seasonLimits.lots);
  if (stage.lots.some(({ withdrawal }) => !withdrawal)) throw lotDrawn();
  if (number !== undefined && number > among) throw lotOutOfRange();
  const played = (await matchesInLot(db, season, stage)).length;
  if (number === undefined && played < among - 1) throw lotTooEarly(among, played);
  await sql`
    insert into lots (id, season_id, stage_id, among, number, by_hand, drawn_by)
    select ${id}, ${season.id}, ${stage.id}, ${among}, ${number ?? randomInt(1, among + 1)},
      ${number !== undefined}, ${by}
    where ${isOpen(season.id)}
    on conflict do nothing`.execute(db);
  // Of two judges who draw at once, one is refused.
  await db
    .selectFrom("lots")
    .select("id")
    .where("id", "=", id)
    .where("stage_id", "=", stage.id)
    .executeTakeFirstOrThrow(() => lotDrawn());
  await settleLots(db, season.id);
}

/** Its match counts again, and the lot stays on record. */
export async function withdrawLot(
  db: Db,
  season: Season,
  stage: Stage,
  id: string,
  by: string,
): Promise<void> {
  if (!stage.lots.some((lot) => lot.id === id)) throw noSuchLot();
  await db
    .updateTable("lots")
    .set({ withdrawn_at: new Date(), withdrawn_by: by })
    .where("id", "=", id)
    .where("withdrawn_at", "is", null)
    .where(isOpen(season.id))
    .execute();
}
