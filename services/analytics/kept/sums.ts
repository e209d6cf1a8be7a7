import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { countingOf, relationsOf } from "../games.ts";
import { addSums } from "../rate.ts";
import type { Scope } from "../scope.ts";
import type { Table } from "../table.ts";
import { byTable, type TalliedRow, type Tally, tally } from "../tally.ts";
import { countMatches, isStale, type Ledger, of } from "./ledger.ts";
import { stepSums } from "./recount.ts";

/** In matches: from when sums are kept, and from when the seats are too many to count. */
export const clubSizes = { kept: 500, neverCounted: 10_000 };

/** Where a club's figures come from: its seats, or the kept sums, which may be catching up. */
export type Source = "seats" | "kept" | "lagging";

export function ledgerOf(scope: Pick<Scope, "clubId" | "game">): Ledger {
  return { clubId: scope.clubId, game: countingOf(scope).game };
}

/** A page would rather show figures that lag, and say so. A script or an export waits for them. */
export type Patience = "waits" | "may-lag";

export async function sourceOf(
  db: Db,
  scope: Scope,
  kind: "part" | "player",
  patience: Patience,
): Promise<Source> {
  const { clubId, game, ...filter } = scope;
  const isNarrowed = Object.entries(filter).some(([name, value]) => value && name !== "key");
  if (isNarrowed) return "seats";
  const size = await countMatches(db, ledgerOf(scope), clubSizes.neverCounted);
  if (size < clubSizes.kept) return "seats";
  if (!(await isStale(db, ledgerOf(scope), kind))) return "kept";
  if (size < clubSizes.neverCounted) return "seats";
  if (patience === "may-lag") return "lagging";
  while (await stepSums(db, ledgerOf(scope)));
  return "kept";
}

function added(one: TalliedRow, other: TalliedRow): TalliedRow {
  const sums = Object.entries(one.sums).map(([name, own]) => [
    name,
    addSums(own, other.sums[name]),
  ]);
  return { ...one, matches: one.matches + other.matches, sums: Object.fromEntries(sums) };
}

/** What `tally` gives for the whole club, from the kept sums. With `buckets`, from those alone. */
export async function keptTally(
  db: Db,
  ledger: Ledger,
  tables: Readonly<Record<string, Table>>,
  buckets?: readonly string[],
): Promise<Tally> {
  const { rows } = await sql<TalliedRow>`
    select "table", key, matches, sums from kept_sums
    where ${of(ledger)} and "table" = any(${Object.keys(tables)}::text[])
      and ${buckets ? sql`bucket = any(${buckets}::text[])` : sql`true`}`.execute(db);
  const alike = new Map<string, TalliedRow>();
  for (const row of rows) {
    const name = `${row.table}:${row.key}`;
    const earlier = alike.get(name);
    alike.set(name, earlier ? added(earlier, row) : row);
  }
  return byTable(tables, [...alike.values()]);
}

/** Tables that `recount` keeps, over the scope's matches, by the quickest way. */
export async function clubTally(
  db: Db,
  scope: Scope,
  tables: Readonly<Record<string, Table>>,
  patience: Patience,
): Promise<{ tallied: Tally; updating: boolean }> {
  const source = await sourceOf(db, scope, "part", patience);
  const tallied = await (source === "seats"
    ? tally(db, relationsOf(scope), tables)
    : keptTally(db, ledgerOf(scope), tables));
  return { tallied, updating: source === "lagging" };
}
