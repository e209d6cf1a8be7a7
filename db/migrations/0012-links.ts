import { type Kysely, sql } from "kysely";

// Each key remembers the accounts that were given it, so that it can end with their membership.
const keys = [
  // Who made an existing link is not known, so it ends with any judge who could have.
  sql`alter table players add link_makers uuid[] not null default '{}'`,
  sql`update players set link_makers = array(
      select account_id from memberships where club_id = players.club_id and role <> 'member')
    where link_hash is not null`,

  sql`alter table invitations add used_by uuid[] not null default '{}'`,
  sql`update invitations set used_by = array(
      select account_id from memberships
      where club_id = invitations.club_id and account_id <> invitations.created_by
        and (role <> 'member' or invitations.role = 'member'))
    where uses > 0`,

  sql`alter table matches add former_judges uuid[]`,
  sql`update matches set former_judges = array(
      select distinct split_part(actor_id, ' ', 1)::uuid from events
      where match_id = matches.id and actor_id ~ '^[0-9a-f]{8}-')
    where id in (select match_id from events where command::text like '%"take-over"%')`,
  sql`create function remember_former_judge() returns trigger language plpgsql as $$
    begin
      new.former_judges := array_remove(old.former_judges, old.judge_id) || old.judge_id;
      return new;
    end
  $$`,
  sql`create trigger former_judge before update of judge_id on matches for each row
    when (old.judge_id is not null and old.judge_id is distinct from new.judge_id)
    execute function remember_former_judge()`,

  sql`create function end_made_links() returns trigger language plpgsql as $$
    begin
      update players set link_hash = null
      where club_id = old.club_id and link_hash is not null and old.account_id = any(link_makers);
      return null;
    end
  $$`,
  sql`create trigger demotion_ends_links after update of role on memberships for each row
    when (old.role <> 'member' and new.role = 'member') execute function end_made_links()`,
  sql`create trigger leaving_ends_links after delete on memberships
    for each row execute function end_made_links()`,

  // These open nothing that a member cannot read, so a judge who stays a member may keep them.
  sql`create function end_held_keys() returns trigger language plpgsql as $$
    begin
      update players set link_hash = null
      where old.player_id in (id, merged_into) and link_hash is not null;
      update matches set screen_key = replace(gen_random_uuid()::text, '-', '')
      where club_id = old.club_id
        and (judge_id = old.account_id or old.account_id = any(former_judges));
      return null;
    end
  $$`,
  sql`create trigger leaving_ends_keys after delete on memberships
    for each row execute function end_held_keys()`,
];

// What a merge would meet. Its preview reads these too.
const clashes = [
  sql`create function merge_fault(absorbed uuid, survivor uuid) returns text language sql as $$
    select case
      when exists (
        select from players where id in (absorbed, survivor) and (merged_into is not null or erased)
      ) then 'not-mergeable'
      when exists (
        select from match_seats where player_id in (absorbed, survivor)
        group by match_id having count(*) > 1
      ) then 'shared-a-table'
      when (select count(*) from memberships where player_id in (absorbed, survivor)) > 1
        then 'two-accounts'
      when exists (
        select from rooms
        where code is not null and club_id = (select club_id from players where id = survivor)
          and seats @> jsonb_build_array(
            jsonb_build_object('player', absorbed), jsonb_build_object('player', survivor))
      ) then 'share-a-room'
    end
  $$`,

  // The survivor's signings stand. Of the other's, only those from before the first are kept.
  sql`create function superseded_signings(absorbed uuid, survivor uuid)
    returns setof signings language sql stable as $$
    select signed.* from signings as signed join seasons on seasons.id = season_id
    where player_id = absorbed and closed_at is null and coalesce(since, '-infinity') >= (
      select min(coalesce(own.since, '-infinity')) from signings as own
      where own.season_id = signed.season_id and own.player_id = survivor)
  $$`,

  sql`create function superseded_entrants(absorbed uuid, survivor uuid)
    returns setof entrants language sql stable as $$
    select entrants.* from entrants
    join stages on stages.id = stage_id join seasons on seasons.id = season_id
    where player_id = absorbed and closed_at is null
      and stage_id in (select stage_id from entrants where player_id = survivor)
  $$`,

  sql`create function signed_team(season uuid, holders uuid[], on_day date, dropped uuid[])
    returns uuid language sql stable as $$
    select team_id from signings
    where season_id = season and player_id = any(holders) and id <> all(dropped)
      and (since is null or since <= on_day)
    order by since desc nulls last, created_at desc, id desc limit 1
  $$`,

  sql`create function day_of(match matches) returns date language sql stable as $$
    select coalesce(match.played_on, (match.created_at at time zone 'UTC')::date)
  $$`,

  // The seats of either that follow the roster, and that the joined roster gives another team.
  sql`create function seats_changing_team(absorbed uuid, survivor uuid)
    returns table (season_id uuid, match_id uuid, seat integer, was uuid, would_be uuid)
    language sql stable as $$
    select * from (
      select placed.season_id, matches.id, seated.seat,
        signed_team(placed.season_id, array[seated.player_id], day_of(matches), '{}') as was,
        signed_team(placed.season_id, array[absorbed, survivor], day_of(matches),
          array(select id from superseded_signings(absorbed, survivor))) as would_be
      from match_seats as seated
      join season_matches as placed on placed.match_id = seated.match_id
      join matches on matches.id = seated.match_id
      left join season_seats as stated on (stated.match_id, stated.seat) = (matches.id, seated.seat)
      where seated.player_id in (absorbed, survivor) and stated.team_id is null
    ) as compared
    where was is distinct from would_be
  $$`,
];

const attendance = [
  // Of two places in one game: a table that has begun, any table, the bench. A tie is the first's.
  sql`create function joined_places(sittings jsonb, one jsonb, other jsonb)
    returns jsonb language sql immutable as $$
    select coalesce(jsonb_agg((
      select place from (values (1, one -> game), (2, other -> game)) as each (turn, place)
      order by sittings -> game -> 'tables' -> ((place ->> 'table')::integer - 1) ->> 'match' is null,
        place -> 'table' is null, place is distinct from '"bench"', turn
      limit 1
    ) order by game), '[]')
    from generate_series(0, jsonb_array_length(sittings) - 1) as game
  $$`,

  // Makes one row of two, on each day that has both. Gives the rows as they were, and the new one.
  sql`create function join_attendance(absorbed uuid, survivor uuid)
    returns jsonb language plpgsql as $$
    declare
      changes jsonb;
    begin
      update match_days set version = version + 1
      where id in (select day_id from match_day_players where player_id = absorbed);
      with gone as (
        delete from match_day_players where player_id = absorbed
          and day_id in (select day_id from match_day_players where player_id = survivor)
        returning *
      ), joined as (
        update match_day_players as own
        set present = own.present or gone.present,
          team_id = case when gone.present and not own.present then gone.team_id else own.team_id end,
          places = joined_places(sittings, own.places, gone.places)
        from gone join match_days on match_days.id = gone.day_id
        join match_day_players as was on (was.day_id, was.player_id) = (gone.day_id, survivor)
        where (own.day_id, own.player_id) = (gone.day_id, survivor)
        returning to_jsonb(gone) as absorbed_row, to_jsonb(was) as survivor_row,
          to_jsonb(own) as joined_row
      )
      select coalesce(jsonb_agg(joined), '[]') into changes from joined;
      return changes;
    end
  $$`,

  // A day that has gone on since, so that either's place has changed hands, is left as it is.
  sql`create function split_attendance(change jsonb) returns void language plpgsql as $$
    declare
      gone match_day_players := jsonb_populate_record(null::match_day_players, change -> 'absorbed_row');
      was match_day_players := jsonb_populate_record(null::match_day_players, change -> 'survivor_row');
    begin
      update match_days set version = version + 1 where id = was.day_id;
      update match_day_players as own
      set present = was.present, places = was.places,
        team_id = (select id from teams where id = was.team_id)
      where (day_id, player_id) = (was.day_id, was.player_id) and to_jsonb(own) = change -> 'joined_row'
        and not exists (
          select from match_day_players as other,
            generate_series(0, jsonb_array_length(other.places) - 1) as game
          where other.day_id = was.day_id and other.player_id <> was.player_id
            and other.places -> game -> 'table' is not null
            and other.places -> game in (gone.places -> game, was.places -> game));
      if found then
        gone.team_id := (select id from teams where id = gone.team_id);
        insert into match_day_players select (gone).* on conflict do nothing;
      end if;
    end
  $$`,
];

const merging = [
  sql`alter table merges add settled jsonb not null default '{}'`,

  // Makes the two fit into one, and gives what it takes to undo that.
  sql`create function settle_clashes(absorbed uuid, survivor uuid, move_points boolean)
    returns jsonb language sql as $$
    with stated as (
      insert into season_seats (season_id, match_id, seat, team_id)
      select season_id, match_id, seat, was
      from seats_changing_team(absorbed, survivor) join seasons on seasons.id = season_id
      where was is not null and (closed_at is not null or not move_points)
      on conflict (match_id, seat) do update set team_id = excluded.team_id
      returning match_id
    ), unsigned as (
      delete from signings where id in (select id from superseded_signings(absorbed, survivor))
      returning *
    ), withdrawn as (
      delete from entrants where id in (select id from superseded_entrants(absorbed, survivor))
      returning *
    )
    select jsonb_strip_nulls(jsonb_build_object(
      'stated', (select jsonb_agg(match_id) from stated),
      'signings', (select jsonb_agg(unsigned) from unsigned),
      'entrants', (select jsonb_agg(withdrawn) from withdrawn)))
  $$`,

  // Nothing returns to a season that has closed, or to a team or stage that is gone.
  sql`create function unsettle_clashes(absorbed uuid, survivor uuid, settled jsonb)
    returns void language sql as $$
    insert into signings
    select signed.* from jsonb_populate_recordset(null::signings, settled -> 'signings') as signed
    join seasons on seasons.id = season_id and closed_at is null
    where team_id is null or team_id in (select id from teams);

    insert into entrants (id, stage_id, group_id, player_id)
    select entered.id, stage_id, (select id from stage_groups where id = group_id), player_id
    from jsonb_populate_recordset(null::entrants, settled -> 'entrants') as entered
    join stages on stages.id = stage_id join seasons on seasons.id = season_id and closed_at is null;

    update season_seats as stated set team_id = null
    from match_seats as seated join matches on matches.id = seated.match_id
    where (stated.match_id, stated.seat) = (seated.match_id, seated.seat)
      and stated.match_id in (select jsonb_array_elements_text(settled -> 'stated')::uuid)
      and seated.player_id in (absorbed, survivor)
      and stated.team_id = signed_team(stated.season_id, array[seated.player_id], day_of(matches), '{}');

    select split_attendance(change) from jsonb_array_elements(settled -> 'days') as change;
  $$`,

  // These two wrap the carrying of rows, and give null or the code of a refusal as it does.
  sql`alter function merge_players rename to carry_player`,
  sql`create function merge_players(absorbed uuid, survivor uuid, columns jsonb, move_points boolean)
    returns text language plpgsql as $$
    declare
      fault text;
      settlement jsonb;
    begin
      perform from players
      where id in (absorbed, survivor) or merged_into in (absorbed, survivor) order by id for update;
      if exists (select from merges where player_id = absorbed and into_id = survivor) then
        return null;
      end if;
      fault := merge_fault(absorbed, survivor);
      if fault is not null then
        return fault;
      end if;

      settlement := settle_clashes(absorbed, survivor, move_points)
        || jsonb_build_object('days', join_attendance(absorbed, survivor));
      fault := carry_player(absorbed, survivor, columns);
      if fault is not null then
        raise exception 'The two changed while they were merged: %', fault;
      end if;
      update merges set settled = settlement where player_id = absorbed;
      return null;
    end
  $$`,

  sql`alter function undo_merge rename to carry_player_back`,
  sql`create function undo_merge(absorbed uuid, survivor uuid) returns text language plpgsql as $$
    declare
      fault text;
      settlement jsonb;
    begin
      perform from players where survivor in (id, merged_into) order by id for update;
      select settled into settlement from merges where player_id = absorbed and into_id = survivor;
      fault := carry_player_back(absorbed, survivor);
      if fault is null and settlement is not null then
        update match_days set version = version + 1
        where id in (select day_id from match_day_players where player_id = absorbed);
        perform unsettle_clashes(absorbed, survivor, settlement);
      end if;
      return fault;
    end
  $$`,

  // Those who were merged while both were checked in, and so are at a day twice.
  sql`do $$
    declare
      twin record;
      days jsonb;
    begin
      for twin in select id, merged_into from players
        where merged_into is not null and id in (select player_id from match_day_players)
      loop
        days := join_attendance(twin.id, twin.merged_into);
        update merges set settled = jsonb_build_object('days', days) where player_id = twin.id;
      end loop;
    end
  $$`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...keys, ...clashes, ...attendance, ...merging]) {
    await statement.execute(db);
  }
}
