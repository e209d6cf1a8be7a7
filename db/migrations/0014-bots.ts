import { type Kysely, sql } from "kysely";

/** Clears the mark of a live match in which a bot only held a seat, and made no move. */
const unmark = sql`update matches set bots = false
    where bots and not exists (
      select from events
      where match_id = matches.id and (
        command_id like 'bot-%' and actor_id like 'seat:%'
        or sequence = 1 and command ->> 'bots' = 'true'
        or command ->> 'type' = 'go-live' and (
          json_array_length(command -> 'bots') > 0 or command #>> '{settings,pauses}' = 'false')))`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await unmark.execute(db);
}
