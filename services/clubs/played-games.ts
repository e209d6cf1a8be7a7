import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";

/** Those of `games` in which the club has a match or a season, in the order given. */
export async function playedGames(
  db: Db,
  clubId: string,
  games: readonly string[],
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select known.id from unnest(${games}::text[]) with ordinality as known (id, place)
    where exists (select from seasons where club_id = ${clubId} and game = known.id offset 0)
      or exists (select from matches where club_id = ${clubId} and game = known.id offset 0)
    order by place`.execute(db);
  return rows.map(({ id }) => id);
}
