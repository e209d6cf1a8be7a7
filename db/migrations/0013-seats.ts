import { type Kysely, sql } from "kysely";

const statements = [
  sql`alter table rooms add last_code text, add former_keys jsonb not null default '[]'`,
  sql`update rooms set last_code = code`,
  sql`create index on rooms (last_code)`,

  // A caster's link is the host's. One that anyone else may have made, or a former judge, is ended.
  sql`update rooms set caster = null, version = version + 1
    where caster is not null and (
      not exists (
        select from memberships
        where club_id = rooms.club_id and account_id = host_id and role <> 'member'
      ) or exists (
        select from matches join events on match_id = matches.id and sequence = 1
        where room_id = rooms.id and (judge_id <> host_id or actor_id <> host_id::text)
      )
    )`,
  sql`create function end_caster_links() returns trigger language plpgsql as $$
    begin
      if tg_op = 'DELETE' or new.role = 'member' then
        update rooms set caster = null, version = version + 1
        where club_id = old.club_id and host_id = old.account_id and code is not null;
      end if;
      return null;
    end $$`,
  sql`create trigger end_caster_links after delete or update of role on memberships
    for each row execute function end_caster_links()`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
