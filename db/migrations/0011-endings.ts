import { type Kysely, sql } from "kysely";

const statements = [
  sql`alter table matches add column stopped text check (stopped in ('broken-off', 'void'))`,
  // One that was played on at the console after its break-off is still running.
  sql`update matches set stopped = 'broken-off' where not "over" and 'break-off' = (
    select command ->> 'type' from events
    where match_id = matches.id
      and command ->> 'type' not in ('annotate', 'reseat', 'describe', 'classify', 'take-over')
    order by sequence desc limit 1
  )`,
  sql`update matches set stopped = 'void' where not "over" and kind = 'void' and exists (
    select from events where match_id = matches.id and command ->> 'type' = 'classify'
  )`,
  sql`create index stopped on matches (club_id) where stopped is not null`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
