import { type Kysely, sql } from "kysely";

const statements = [
  sql`create table broadcasts (
    id uuid primary key,
    club_id uuid not null references clubs,
    maker_id uuid not null,
    key text not null unique,
    delay integer not null,
    day_id uuid references match_days on delete cascade,
    table_number integer,
    match_id uuid unique references matches,
    passed uuid[] not null,
    with_roles uuid[] not null default '{}',
    standings jsonb,
    created_at timestamptz not null default clock_timestamp(),
    unique (day_id, table_number),
    check ((day_id is null) = (table_number is null) and (day_id is null) <> (match_id is null)),
    foreign key (club_id, maker_id) references memberships (club_id, account_id) on delete cascade
  )`,
  sql`create function end_broadcasts() returns trigger language plpgsql as $$
    begin
      delete from broadcasts where (club_id, maker_id) = (old.club_id, old.account_id);
      return null;
    end
  $$`,
  sql`create trigger demotion_ends_broadcasts after update of role on memberships for each row
    when (new.role = 'member') execute function end_broadcasts()`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
