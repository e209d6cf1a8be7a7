import { type Kysely, sql } from "kysely";

const colours = sql.raw(`array['crimson', 'azure', 'jade', 'amber', 'violet', 'teal',
  'rose', 'olive', 'indigo', 'rust', 'slate', 'plum']`);

const statements = [
  sql`create table pictures (
    id uuid primary key,
    club_id uuid not null references clubs,
    player_id uuid unique references players,
    team_id uuid unique references teams on delete cascade,
    webp bytea not null,
    created_at timestamptz not null default clock_timestamp(),
    check ((player_id is null) <> (team_id is null))
  )`,
  sql`create index on pictures (club_id)`,

  sql`alter table teams add column colour text`,
  sql`update teams set colour = (${colours})[(place - 1) % 12 + 1]
    from (
      select id, row_number() over (partition by season_id order by created_at, id) as place from teams
    ) as placed
    where placed.id = teams.id`,
  sql`alter table teams alter column colour set not null`,

  // However a team is made, it gets the colour that its season has used least.
  sql`create function colour_team() returns trigger language plpgsql as $$
  begin
    select name into new.colour from unnest(${colours}) with ordinality as listed (name, place)
    order by (select count(*) from teams where season_id = new.season_id and colour = listed.name), place
    limit 1;
    return new;
  end $$`,
  sql`create trigger colours before insert on teams for each row
    when (new.colour is null) execute function colour_team()`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
