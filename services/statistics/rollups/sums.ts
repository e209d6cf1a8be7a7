import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import { countingOf, relationsOf } from "../games.ts";
import type { Scope } from "../scope.ts";
import type { Table } from "../table.ts";
import { byTable, type Tally, tally } from "../tally.ts";
import { coveringDates, inCells } from "./cells.ts";
import { countMatches, staleBuckets } from "./marks.ts";
import { addPacked, type PackedRow, unpack } from "./packed.ts";
import { recount, recounts } from "./recount.ts";

/** In matches: from when sums are kept, and from when the seats are too many to count. */
export const clubSizes = { kept: 500, neverCounted: 10_000 };

/** A club between those sizes waits for so many steps of catching up, or else counts its seats. */
const stepsAwaited = 3;

/** Where a club's figures come from: its seats, or the kept sums, which may be catching up. */
export type Source = "seats" | "kept" | "lagging";

export function clubGameOf(scope: Pick<Scope, "clubId" | "game">): ClubGame {
  return { clubId: scope.clubId, game: countingOf(scope).game };
}

/** A page would rather show figures that lag, and say so. A script or an export waits for them. */
export type Patience = "waits" | "may-lag";

/** Sums are of whole matches without bots. */
function isKept({ player, team, opponent, kind }: Scope): boolean {
  return !(player || team || opponent || kind === "bots");
}

export async function sourceOf(
  db: Db,
  scope: Scope,
  kind: "day" | "player",
  patience: Patience,
): Promise<Source> {
  if (!isKept(scope)) return "seats";
  const clubGame = clubGameOf(scope);
  const size = await countMatches(db, clubGame, clubSizes.kept);
  if (size < clubSizes.kept) return "seats";
  const few = stepsAwaited * recounts[kind].bucketsPerStep;
  const behind = (await staleBuckets(db, clubGame, kind, few + 1)).length;
  if (behind === 0) return "kept";
  const isVast =
    (await countMatches(db, clubGame, clubSizes.neverCounted)) >= clubSizes.neverCounted;
  if (isVast && patience === "may-lag") return "lagging";
  if (!isVast && behind > few) return "seats";
  while (await recount(db, clubGame, kind));
  return "kept";
}

/** What `tally` gives for the scope's matches, from the kept sums. */
export async function keptTally(
  db: Db,
  scope: Scope,
  tables: Readonly<Record<string, Table>>,
): Promise<Tally> {
  const { rows } = await sql<{ table: string; cells: PackedRow[][] }>`
    select "table", json_agg(rows) as cells from kept_sums
    where ${inClubGame(clubGameOf(scope))} and "table" = any(${Object.keys(tables)}::text[])
      and ${inCells(scope)} and ${coveringDates(scope)}
    group by "table"`.execute(db);
  const tallied = rows.flatMap(({ table, cells }) => {
    return addPacked(cells.flat()).map((row) => unpack(table, row));
  });
  return byTable(tables, tallied);
}

/** Tables that `recount` keeps, over the scope's matches, by the quickest way. */
export async function clubTally(
  db: Db,
  scope: Scope,
  tables: Readonly<Record<string, Table>>,
  patience: Patience,
): Promise<{ tallied: Tally; updating: boolean }> {
  const source = await sourceOf(db, scope, "day", patience);
  const tallied = await (source === "seats"
    ? tally(db, relationsOf(scope), tables)
    : keptTally(db, scope, tables));
  return { tallied, updating: source === "lagging" };
}
