import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { inClubGame } from "../../projections/projection.ts";
import { resultsLag } from "../../projections/results.ts";
import { adoptVersion } from "../../projections/versions.ts";
import { type Aggregates, addedUp, aggregate, byTable, type MeasureRow } from "../aggregate.ts";
import type { FigureTables } from "../figure-table.ts";
import { clubGameOf, relationsOf } from "../games.ts";
import type { FigureScope } from "../scope.ts";
import { countMatches, staleBuckets } from "./marks.ts";
import { clubSizes, rollups } from "./projection.ts";
import { recount, recounts } from "./recount.ts";
import { coveringDates, inSegments } from "./segments.ts";

/** Where a club's figures come from, and whether they lack the latest changes. */
interface FigureSource {
  readonly from: "seats" | "rollups";
  readonly updating: boolean;
}

/** A page would rather show figures that lag, and say so. A script or an export waits for them. */
export type LagPolicy = "waits" | "may-lag";

/** Rollups are of whole matches without bots. */
function isRolledUp({ player, team, opponent, kind }: FigureScope): boolean {
  return !(player || team || opponent || kind === "bots");
}

export async function sourceOf(
  db: Db,
  scope: FigureScope,
  kind: keyof typeof recounts,
  lag: LagPolicy,
): Promise<FigureSource> {
  const clubGame = clubGameOf(scope);
  const hasMatches = async (least: number): Promise<boolean> => {
    return (await countMatches(db, clubGame, least)) === least;
  };
  const updating = await resultsLag(db, clubGame, lag);
  const hasRollups =
    isRolledUp(scope) &&
    (await hasMatches(clubSizes.rolledUp)) &&
    (await adoptVersion(db, rollups, clubGame));
  if (!hasRollups) return { from: "seats", updating };
  const { mostAwaited } = recounts[kind];
  const behind = (await staleBuckets(db, clubGame, kind, mostAwaited + 1)).length;
  if (behind === 0) return { from: "rollups", updating };
  const isVast = await hasMatches(clubSizes.neverCounted);
  if (isVast && lag === "may-lag") return { from: "rollups", updating: true };
  if (!isVast && behind > mostAwaited) return { from: "seats", updating };
  while (await recount(db, clubGame, kind));
  return { from: "rollups", updating };
}

/** What `aggregate` gives for the scope's matches, from the rollups. */
export async function readRollups(
  db: Db,
  scope: FigureScope,
  tables: FigureTables,
): Promise<Aggregates> {
  const names = new Map(
    Object.entries(tables).map(([name, { storedAs }]) => [storedAs ?? name, name]),
  );
  const { rows } = await sql<MeasureRow>`
    select "table", key, measure, ${addedUp} from day_rollups
    where ${inClubGame(clubGameOf(scope))} and "table" = any(${[...names.keys()]}::text[])
      and ${inSegments(scope)} and ${coveringDates(scope)}
    group by 1, 2, 3`.execute(db);
  return byTable(
    tables,
    rows.map((row) => ({ ...row, table: names.get(row.table) ?? row.table })),
  );
}

/** Tables that are rolled up, over the scope's matches, by the quickest way. */
export async function clubAggregates(
  db: Db,
  scope: FigureScope,
  tables: FigureTables,
  lag: LagPolicy,
): Promise<{ aggregates: Aggregates; updating: boolean }> {
  const { from, updating } = await sourceOf(db, scope, "day", lag);
  const aggregates = await (from === "seats"
    ? aggregate(db, relationsOf(scope), tables)
    : readRollups(db, scope, tables));
  return { aggregates, updating };
}
