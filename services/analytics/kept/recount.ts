import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { habitsTable } from "../findings/habits.ts";
import { countingOf, relationsOf } from "../games.ts";
import type { Sql } from "../scope.ts";
import type { Table } from "../table.ts";
import { tallying } from "../tally.ts";
import { isOurTurn, type Ledger, of, takeTurn } from "./ledger.ts";

// Sums over separate matches add up. So a large club keeps them for each 64th of its matches, and
// for each player, and counts again only the buckets that a change has touched.

interface Recount {
  readonly bucketsPerStep: number;
  tables(ledger: Ledger): Readonly<Record<string, Table>>;
  /** Stands in for a table of the database, with only these buckets' rows. */
  narrowing(buckets: readonly string[]): Sql;
  /** Of a tallied row. */
  bucket(buckets: readonly string[]): Sql;
}

/** The game's `overall`, with a row for each player. */
export function playersTable(ledger: Pick<Partial<Ledger>, "game">): Table {
  return { ...countingOf(ledger).tables.overall, key: "player_id" };
}

function partOfMatches(part: number): Sql {
  const byte = (value: number): string => value.toString(16).padStart(2, "0");
  const [first, last] = [byte(part * 4).padEnd(32, "0"), byte(part * 4 + 3).padEnd(32, "f")];
  return sql`matches as not materialized (
    select * from matches where id between ${first}::text::uuid and ${last}::text::uuid
  )`;
}

const recounts: Readonly<Record<"player" | "part", Recount>> = {
  player: {
    bucketsPerStep: 25,
    tables: (ledger) => ({ players: playersTable(ledger) }),
    narrowing: (players) => sql`match_seats as not materialized (
      select * from match_seats where player_id = any(${players}::uuid[])
    )`,
    bucket: () => sql`key`,
  },
  part: {
    bucketsPerStep: 1,
    tables: (ledger) => ({ ...countingOf(ledger).tables, habits: habitsTable(countingOf(ledger)) }),
    narrowing: ([part]) => partOfMatches(Number(part)),
    bucket: ([part]) => sql`${part}::text`,
  },
};

async function recount(db: Db, ledger: Ledger, kind: keyof typeof recounts): Promise<boolean> {
  const { bucketsPerStep, tables, narrowing, bucket } = recounts[kind];
  const turn = await takeTurn(db, ledger, "sums");
  const marks = sql`stale where kind = ${kind} and ${of(ledger)}`;
  const { rows } = await sql<{ bucket: string }>`
    select distinct bucket from ${marks} order by bucket limit ${bucketsPerStep}`.execute(db);
  if (rows.length === 0) return false;
  const buckets = rows.map((row) => row.bucket);
  const inBuckets = sql`bucket = any(${buckets}::text[]) and ${isOurTurn}`;
  const names = Object.keys(tables(ledger));
  await sql`
    with ${turn}, ${narrowing(buckets)}, ${relationsOf(ledger)},
    answered as (delete from ${marks} and ${inBuckets}),
    dropped as (
      delete from kept_sums where ${of(ledger)} and "table" = any(${names}::text[]) and ${inBuckets}
    )
    insert into kept_sums
    select ${ledger.clubId}::uuid, ${ledger.game}, "table", ${bucket(buckets)}, key, matches, sums::jsonb
    from (${tallying(tables(ledger))}) as tallied where ${isOurTurn}`.execute(db);
  return true;
}

/** Counts some stale buckets again. False if there were none. Any number of servers may try. */
export async function stepSums(db: Db, ledger: Ledger): Promise<boolean> {
  return (await recount(db, ledger, "player")) || recount(db, ledger, "part");
}
