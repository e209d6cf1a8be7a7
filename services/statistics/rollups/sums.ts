import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import { resultsLag } from "../../projections/results.ts";
import { adoptVersion } from "../../projections/versions.ts";
import { countingOf, relationsOf } from "../games.ts";
import type { Scope } from "../scope.ts";
import type { Table } from "../table.ts";
import { addedUp, byTable, type MeasureRow, type Tally, tally } from "../tally.ts";
import { coveringDates, inCells } from "./cells.ts";
import { countMatches, staleBuckets } from "./marks.ts";
import { clubSizes, rollups } from "./projection.ts";
import { recount, recounts } from "./recount.ts";

/** Where a club's figures come from, and whether they lack the latest changes. */
interface FigureSource {
  readonly from: "seats" | "rollups";
  readonly updating: boolean;
}

export function clubGameOf(scope: Pick<Scope, "clubId" | "game">): ClubGame {
  return { clubId: scope.clubId, game: countingOf(scope).game };
}

/** A page would rather show figures that lag, and say so. A script or an export waits for them. */
export type Patience = "waits" | "may-lag";

/** Rollups are of whole matches without bots. */
function isRolledUp({ player, team, opponent, kind }: Scope): boolean {
  return !(player || team || opponent || kind === "bots");
}

export async function sourceOf(
  db: Db,
  scope: Scope,
  kind: keyof typeof recounts,
  patience: Patience,
): Promise<FigureSource> {
  const clubGame = clubGameOf(scope);
  const hasMatches = async (least: number): Promise<boolean> => {
    return (await countMatches(db, clubGame, least)) === least;
  };
  const updating = await resultsLag(db, clubGame, patience);
  const hasRollups =
    isRolledUp(scope) &&
    (await hasMatches(clubSizes.rolledUp)) &&
    (await adoptVersion(db, rollups, clubGame));
  if (!hasRollups) return { from: "seats", updating };
  const { mostAwaited } = recounts[kind];
  const behind = (await staleBuckets(db, clubGame, kind, mostAwaited + 1)).length;
  if (behind === 0) return { from: "rollups", updating };
  const isVast = await hasMatches(clubSizes.neverCounted);
  if (isVast && patience === "may-lag") return { from: "rollups", updating: true };
  if (!isVast && behind > mostAwaited) return { from: "seats", updating };
  while (await recount(db, clubGame, kind));
  return { from: "rollups", updating };
}

/** What `tally` gives for the scope's matches, from the rollups. */
export async function keptTally(
  db: Db,
  scope: Scope,
  tables: Readonly<Record<string, Table>>,
): Promise<Tally> {
  const { rows } = await sql<MeasureRow>`
    select "table", key, measure, ${addedUp} from day_rollups
    where ${inClubGame(clubGameOf(scope))} and "table" = any(${Object.keys(tables)}::text[])
      and ${inCells(scope)} and ${coveringDates(scope)}
    group by 1, 2, 3`.execute(db);
  return byTable(tables, rows);
}

/** Tables that `recount` keeps, over the scope's matches, by the quickest way. */
export async function clubTally(
  db: Db,
  scope: Scope,
  tables: Readonly<Record<string, Table>>,
  patience: Patience,
): Promise<{ tallied: Tally; updating: boolean }> {
  const { from, updating } = await sourceOf(db, scope, "day", patience);
  const tallied = await (from === "seats"
    ? tally(db, relationsOf(scope), tables)
    : keptTally(db, scope, tables));
  return { tallied, updating };
}
