import { type Kysely, sql } from "kysely";

// An alias, and a player who was merged, are rows of `players` that point at the survivor. So one
// constraint keeps all of a club's names apart, and an id in a log can always be resolved.
const tables = [
  sql`alter table players
    add merged_into uuid references players,
    add alias boolean not null default false,
    add erased boolean not null default false,
    add check (merged_into is not null or not alias)`,
  sql`create index on players (merged_into) where merged_into is not null`,

  sql`create table merges (
    player_id uuid primary key references players,
    into_id uuid not null references players,
    carried jsonb not null
  )`,

  sql`create table player_claims (
    club_id uuid not null,
    account_id uuid not null,
    player_id uuid not null,
    created_at timestamptz not null default now(),
    primary key (club_id, account_id),
    foreign key (club_id, account_id) references memberships on delete cascade,
    foreign key (club_id, player_id) references players (club_id, id)
  )`,

  sql`alter table former_players add by_merge boolean not null default false`,
  sql`alter table matches add erasures integer not null default 0`,

  // Deferrable, so that one statement can make two players change seats.
  sql`alter table match_seats
    add logged_player_id uuid references players,
    add constraint one_seat_each unique (player_id, match_id) deferrable`,
  sql`drop index match_seats_player_id_idx`,
];

// The lock makes a seat wait for a merge that is under way, and a merge for the seat.
const seating = [
  sql`create function seat_survivor() returns trigger language plpgsql as $$
    declare
      survivor uuid;
    begin
      select merged_into into survivor from players where id = new.player_id for key share;
      if survivor is not null then
        new.logged_player_id := new.player_id;
        new.player_id := survivor;
      end if;
      return new;
    end
  $$`,
  sql`create trigger survivor before insert on match_seats
    for each row when (new.player_id is not null) execute function seat_survivor()`,
];

// Functions, because each statement in one sees what was written while it waited for its locks.
// `merge_players` and `undo_merge` give null, or the code of a refusal.
const merging = [
  // Gives each row that moved, by its primary key. One that the survivor has too stays behind.
  sql`create function carry_rows(absorbed uuid, survivor uuid, tab text, col text)
    returns setof jsonb language plpgsql as $$
    declare
      place tid;
      moved jsonb;
    begin
      for place in execute format('select ctid from %I where %I = $1 for update', tab, col)
        using absorbed
      loop
        begin
          execute format('update %I t set %I = $1 where ctid = $2 returning to_jsonb(t)', tab, col)
            into moved using survivor, place;
          return query
            select jsonb_build_object(
              'table', tab, 'column', col, 'key', jsonb_object_agg(attname, moved -> attname::text))
            from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
            where indrelid = tab::regclass and indisprimary;
        exception when unique_violation then null;
        end;
      end loop;
    end
  $$`,

  // Whoever might have been the one may not take over the other's matches either.
  sql`create function share_accounts(one uuid, other uuid) returns void language sql as $$
    insert into former_players (account_id, player_id, until, by_merge)
    select account_id, other, max(until), true from (
      select account_id, until from former_players where player_id = one
      union all
      select account_id, clock_timestamp() from memberships where player_id = one
    ) as links
    group by account_id
  $$`,

  sql`create function merge_players(absorbed uuid, survivor uuid, columns jsonb)
    returns text language plpgsql as $$
    declare
      pair uuid[] := array[absorbed, survivor];
    begin
      perform from players where id = any(pair) or merged_into = any(pair) order by id for update;
      if exists (select from merges where player_id = absorbed and into_id = survivor) then
        return null;
      elsif exists (select from players where id = any(pair) and (merged_into is not null or erased)) then
        return 'not-mergeable';
      elsif exists (
        select from match_seats where player_id = any(pair) group by match_id having count(*) > 1
      ) then
        return 'shared-a-table';
      elsif (select count(*) from memberships where player_id = any(pair)) > 1 then
        return 'two-accounts';
      end if;

      perform share_accounts(absorbed, survivor);
      insert into merges
      select absorbed, survivor, coalesce(jsonb_agg(carried), '[]')
      from jsonb_array_elements(columns) as each,
        carry_rows(absorbed, survivor, each ->> 'table', each ->> 'column') as carried;
      update players set merged_into = survivor where id = absorbed;
      update match_seats
      set player_id = survivor, logged_player_id = coalesce(logged_player_id, absorbed)
      where player_id = absorbed;
      return null;
    end
  $$`,

  sql`create function undo_merge(absorbed uuid, survivor uuid) returns text language plpgsql as $$
    declare
      undone merges;
      moved jsonb;
    begin
      perform from players where survivor in (id, merged_into) order by id for update;
      delete from merges where player_id = absorbed and into_id = survivor
        and (select merged_into is null from players where id = survivor)
      returning * into undone;
      if not found then
        return case when exists (select from players where id = absorbed and merged_into is not null)
          then 'no-such-merge' end;
      end if;

      perform share_accounts(survivor, absorbed);
      update players set merged_into = null where id = absorbed;
      for moved in select jsonb_array_elements(undone.carried) loop
        begin
          execute format('update %1$I t set %2$I = $1 where %2$I = $2 and to_jsonb(t) @> $3',
            moved ->> 'table', moved ->> 'column') using absorbed, survivor, moved -> 'key';
        exception when unique_violation then null;
        end;
      end loop;
      update match_seats
      set player_id = absorbed, logged_player_id = nullif(logged_player_id, absorbed)
      where player_id = survivor
        and logged_player_id in (select id from players where absorbed in (id, merged_into));
      return null;
    end
  $$`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...tables, ...seating, ...merging]) await statement.execute(db);
}
