import type { Typed } from "../../engine/contract.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { noSuchSitting, noSuchTable, tableBegun } from "./refusals.ts";
import type { DayHead, MatchProgress } from "./replies.ts";
import type { TableKey } from "./requests.ts";

export interface Attendee {
  readonly player: string;
  readonly present: boolean;
  readonly standsInFor: string | null;
}

export interface PlannedTable {
  readonly judge: string | null;
  readonly seats: readonly (string | null)[];
  readonly match: string | null;
}

export interface PlannedSitting {
  readonly setUp: Typed;
  readonly board: string;
  readonly unscored?: boolean | undefined;
  readonly sent: boolean;
  readonly tables: readonly PlannedTable[];
  readonly bench: readonly string[];
}

/** The part of a day that changes. */
export interface DayPlan {
  readonly attendees: readonly Attendee[];
  readonly sittings: readonly PlannedSitting[];
}

/** A table's match as it now stands, which its judge may have reseated. */
interface BegunTable extends MatchProgress, Omit<PlannedTable, "match"> {}

/** A player whom a team has named for a game. */
export interface Nomination {
  readonly sitting: number;
  readonly team: string;
  readonly player: NamedRef;
}

export interface Day extends Omit<DayHead, "startsAt">, DayPlan {
  readonly clubId: string;
  readonly version: number;
  readonly nominations: readonly Nomination[];
  /** By the match's id. */
  readonly played: Readonly<Record<string, BegunTable>>;
  /** The team of each signed player, on the day's date. */
  readonly roster: Readonly<Record<string, string | null>>;
}

export function teamOf({ attendees, roster }: Day, player: string): string | null {
  return attendees.find((each) => each.player === player)?.standsInFor ?? roster[player] ?? null;
}

export function sittingAt({ sittings }: DayPlan, number: number): PlannedSitting {
  const sitting = sittings[number - 1];
  if (!sitting) throw noSuchSitting();
  return sitting;
}

export function tableAt(plan: DayPlan, key: TableKey): PlannedTable {
  const table = sittingAt(plan, key.sitting).tables[key.table - 1];
  if (!table) throw noSuchTable();
  return table;
}

/** The table, if it has not begun. */
export function waitingTable(plan: DayPlan, key: TableKey): PlannedTable {
  const table = tableAt(plan, key);
  if (table.match) throw tableBegun();
  return table;
}

export function hasBegun({ tables }: PlannedSitting): boolean {
  return tables.some(({ match }) => match !== null);
}

/** Who really sits there: the match knows better than the plan. */
export function actualSeating(day: Day, table: PlannedTable): Omit<PlannedTable, "match"> {
  return day.played[table.match ?? ""] ?? table;
}

export function withSitting(day: Day, number: number, change: Partial<PlannedSitting>): Day {
  const changed = { ...sittingAt(day, number), ...change };
  return { ...day, sittings: day.sittings.with(number - 1, changed) };
}

export function withTable(day: Day, key: TableKey, change: Partial<PlannedTable>): Day {
  const changed = { ...tableAt(day, key), ...change };
  const tables = sittingAt(day, key.sitting).tables.with(key.table - 1, changed);
  return withSitting(day, key.sitting, { tables });
}
