import { type Kysely, sql } from "kysely";

const statements = [
  sql`create table match_awards (
    match_id uuid primary key references matches,
    id uuid not null,
    basis text not null,
    mvp integer,
    svp integer,
    scapegoat integer
  )`,
  sql`alter table season_seats add column stand_in boolean not null default false`,
  // Like a stated team, the mark follows a player who is moved to another seat.
  sql`create or replace function follow_reseating() returns trigger language plpgsql as $$
    begin
      insert into season_seats (season_id, match_id, seat, team_id, stand_in)
      select placed.season_id, match_id, after.seat, vacated.team_id, vacated.stand_in is true
      from after join before using (match_id, player_id)
      join season_matches as placed using (match_id)
      left join lateral (select team_id, stand_in from season_seats
        where match_id = before.match_id and seat = before.seat offset 0) as vacated on true
      where before.seat <> after.seat
      on conflict (match_id, seat) do update
      set team_id = excluded.team_id, stand_in = excluded.stand_in;
      return null;
    end
  $$`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
