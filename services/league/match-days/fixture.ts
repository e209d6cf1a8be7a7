import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { seasonClosed } from "../refusals.ts";
import { noSuchFixture } from "./refusals.ts";
import type { Fixture } from "./replies.ts";

/** Refuses one that is not the club's, not of this game, or closed. */
export async function checkFixture(
  db: Db,
  clubId: string,
  game: string,
  fixture: Fixture | null,
): Promise<void> {
  if (!fixture) return;
  const { seasonId, stageId, groupId } = fixture;
  const { rows } = await sql<{ closed: boolean }>`
    select closed_at is not null as closed from seasons join stages on season_id = seasons.id
    where club_id = ${clubId} and game = ${game} and seasons.id = ${seasonId} and stages.id = ${stageId}
      and (${groupId}::uuid is null
        or exists (select from stage_groups where id = ${groupId} and stage_id = stages.id))`.execute(
    db,
  );
  if (!rows[0]) throw noSuchFixture("fixture");
  if (rows[0].closed) throw seasonClosed();
}
