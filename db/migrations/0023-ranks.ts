import { type Kysely, sql } from "kysely";

const statements = [
  sql`create index on player_rollups (player_id)`,
  // A rank reads one measure of every player, over all matches or over one season's.
  sql`create index on player_rollups (club_id, game, measure, matches) include (player_id, count, "of")
    where kind is null`,
  sql`create index on player_rollups (season_id) where season_id is not null`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
