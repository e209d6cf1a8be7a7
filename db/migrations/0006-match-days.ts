import { type Kysely, sql } from "kysely";

const statements = [
  sql`create table match_days (
    id uuid primary key,
    club_id uuid not null references clubs,
    game text not null,
    played_on date not null,
    season_id uuid references seasons on delete cascade,
    stage_id uuid references stages on delete cascade,
    group_id uuid references stage_groups on delete set null,
    version integer not null default 0,
    sittings jsonb not null default '[]',
    created_at timestamptz not null default clock_timestamp(),
    check ((season_id is null) = (stage_id is null))
  )`,
  sql`create index on match_days (club_id, played_on desc)`,

  sql`create table match_day_players (
    day_id uuid not null references match_days on delete cascade,
    player_id uuid not null references players,
    present boolean not null,
    team_id uuid references teams on delete set null,
    places jsonb not null,
    primary key (day_id, player_id)
  )`,
  sql`create index on match_day_players (player_id)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
