import { type Kysely, sql } from "kysely";

const statements = [
  sql`alter table match_days
    add title text,
    add place text,
    add hours jsonb,
    add team_ids uuid[] not null default '{}'`,

  sql`create table line_ups (
    day_id uuid not null references match_days on delete cascade,
    sitting integer not null,
    player_id uuid not null references players,
    team_id uuid not null references teams on delete cascade,
    primary key (day_id, sitting, player_id)
  )`,
  sql`create index on line_ups (player_id)`,
  sql`create index on line_ups (team_id)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
