import type { Db } from "../../db/connection.ts";
import { makeFigureId, type TableName } from "../games/werewolf/words/figures.ts";
import { rateOf } from "./rate.ts";
import type { Rates, Statistics } from "./replies.ts";
import type { Scope } from "./scope.ts";
import { type TalliedRow, tally } from "./tally.ts";
import { relationsOf } from "./werewolf/relations.ts";
import { tables } from "./werewolf/tables.ts";

/** With no row, every rate is 0 of 0. */
export function ratesOf<Name extends TableName>(table: Name, row?: TalliedRow): Rates<Name> {
  const key = tables[table].key && row ? row.key : null;
  const rates = Object.keys(tables[table].measures).map((measure) => {
    return [measure, rateOf(makeFigureId({ table, measure, key }), row?.sums[measure])];
  });
  return Object.fromEntries(rates);
}

export async function statisticsOf(db: Db, scope: Scope): Promise<Statistics> {
  const tallied = await tally(db, relationsOf(scope), tables);
  const entries = (Object.keys(tables) as TableName[]).map((table) => {
    const rows = tallied.get(table) ?? [];
    if (!tables[table].key) return [table, ratesOf(table, rows[0])];
    return [table, rows.map((row) => ({ key: row.key, ...ratesOf(table, row) }))];
  });
  return { matches: tallied.get("outcomes")?.[0]?.matches ?? 0, ...Object.fromEntries(entries) };
}
