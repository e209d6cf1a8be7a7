import { type RawBuilder, sql } from "kysely";
import type { SeasonTables } from "../../../db/tables/seasons.ts";

/** Any number of rows as one parameter. A column that a row leaves out is null. */
export function asRows(table: keyof SeasonTables, rows: readonly object[]): RawBuilder<unknown> {
  return sql`json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)}::text::json)`;
}

/** A condition of every write, so that nothing alters a closed season. */
export function isOpen(seasonId: string): RawBuilder<boolean> {
  return sql`exists (select from seasons where id = ${seasonId} and closed_at is null)`;
}
