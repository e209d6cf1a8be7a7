import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Clocks } from "../../engine/live/rules.ts";
import { noSuchMatch } from "../../matches/refusals.ts";
import type { ClubRegulations, ListedFoul, Regulations, RegulationsInForce } from "./replies.ts";

export async function readClubRegulations(
  db: Db,
  clubId: string,
  game: string,
): Promise<ClubRegulations | null> {
  const { rows } = await sql<ClubRegulations>`
    select regulations, scheme from club_regulations
    where club_id = ${clubId} and game = ${game}`.execute(db);
  return rows[0] ?? null;
}

/** The latest season first. */
export async function regulationsInForce(
  db: Db,
  clubId: string,
  game: string,
): Promise<RegulationsInForce> {
  const { rows } = await sql<RegulationsInForce["seasons"][number]>`
    select id, name, competition, regulations from seasons
    where club_id = ${clubId} and game = ${game} and closed_at is null and regulations is not null
    order by created_at desc`.execute(db);
  return { club: await readClubRegulations(db, clubId, game), seasons: rows };
}

/** No season that exists changes its points: each has a scheme of its own. */
export async function setClubRegulations(
  db: Db,
  clubId: string,
  game: string,
  { regulations, scheme }: ClubRegulations,
): Promise<void> {
  await db
    .insertInto("club_regulations")
    .values({ club_id: clubId, game, regulations, scheme })
    .onConflict((row) => row.columns(["club_id", "game"]).doUpdateSet({ regulations, scheme }))
    .execute();
}

export async function dropClubRegulations(db: Db, clubId: string, game: string): Promise<void> {
  await db
    .deleteFrom("club_regulations")
    .where("club_id", "=", clubId)
    .where("game", "=", game)
    .execute();
}

/** One part of the regulations of a match's season, or else of its club's. */
async function partOfMatch<Part extends "clocks" | "fouls">(
  db: Db,
  clubId: string,
  id: string,
  part: Part,
): Promise<Regulations[Part] | null> {
  const { rows } = await sql<{ part: Regulations[Part] | null }>`
    select coalesce(
      (select regulations -> ${sql.lit(part)} from season_matches
        join seasons on seasons.id = season_id where match_id = matches.id),
      (select regulations -> ${sql.lit(part)} from club_regulations
        where (club_id, game) = (matches.club_id, matches.game))
    ) as part
    from matches where club_id = ${clubId} and id = ${id}`.execute(db);
  if (!rows[0]) throw noSuchMatch();
  return rows[0].part;
}

export async function clocksOfMatch(db: Db, clubId: string, id: string): Promise<Clocks> {
  return (await partOfMatch(db, clubId, id, "clocks")) ?? {};
}

export async function foulListOfMatch(
  db: Db,
  clubId: string,
  id: string,
): Promise<readonly ListedFoul[]> {
  return (await partOfMatch(db, clubId, id, "fouls")) ?? [];
}
