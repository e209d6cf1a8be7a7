import { type RawBuilder, sql } from "kysely";
import type { SeasonTables } from "../../db/tables/seasons.ts";

/** Any number of rows as one parameter. A column that a row leaves out is null. */
export function asRows(table: keyof SeasonTables, rows: readonly object[]): RawBuilder<unknown> {
  return sql`json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)}::text::json)`;
}

/** A condition of every write, so that nothing alters a closed season. */
export function isOpen(seasonId: string): RawBuilder<boolean> {
  return sql`exists (select from seasons where id = ${seasonId} and closed_at is null)`;
}

/** The player of a row of `table`: in a closed season, as at closing. Needs `seasons` in scope. */
export function holderOf(table: "signings" | "entrants" | "point_entries"): RawBuilder<string> {
  const row = sql.table(table);
  return sql`coalesce((seasons.holders ->> ${row}.id::text)::uuid, ${row}.player_id)`;
}

/** `{id, name}` as JSON, or null. */
export function named(
  table: "players" | "teams" | "accounts",
  id: RawBuilder<unknown>,
): RawBuilder<unknown> {
  return sql`(select json_build_object('id', one.id, 'name', one.name)
    from ${sql.table(table)} as one where one.id = ${id})`;
}

/** An ISO 8601 instant, as text that JSON keeps. */
export function instant(time: RawBuilder<unknown>): RawBuilder<string> {
  return sql`to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** The embedded database's clock ticks in milliseconds, and the order of a ledger's entries matters. */
export function nextEntryTime(seasonId: string): RawBuilder<Date> {
  return sql`greatest(clock_timestamp(), (
    select max(at) + interval '1 microsecond' from point_entries where season_id = ${seasonId}))`;
}
