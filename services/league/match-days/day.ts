import type { Typed } from "../../engine/contract.ts";
import { noSuchSitting, noSuchTable, tableBegun } from "./refusals.ts";
import type { DayHead, Progress, TableKey } from "./replies.ts";

export interface Attendee {
  readonly player: string;
  readonly present: boolean;
  readonly standsInFor: string | null;
}

export interface Table {
  readonly judge: string | null;
  readonly seats: readonly (string | null)[];
  readonly match: string | null;
}

export interface Sitting {
  readonly setUp: Typed;
  readonly board: string;
  readonly sent: boolean;
  readonly tables: readonly Table[];
  readonly bench: readonly string[];
}

/** The part of a day that changes. */
export interface Plan {
  readonly attendees: readonly Attendee[];
  readonly sittings: readonly Sitting[];
}

/** A table's match as it now stands, which its judge may have reseated. */
export interface Played extends Progress, Omit<Table, "match"> {}

export interface Day extends DayHead, Plan {
  readonly clubId: string;
  readonly version: number;
  /** By the match's id. */
  readonly played: Readonly<Record<string, Played>>;
  /** The team of each signed player, on the day's date. */
  readonly roster: Readonly<Record<string, string | null>>;
}

export function teamOf({ attendees, roster }: Day, player: string): string | null {
  return attendees.find((each) => each.player === player)?.standsInFor ?? roster[player] ?? null;
}

export function sittingAt({ sittings }: Plan, number: number): Sitting {
  const sitting = sittings[number - 1];
  if (!sitting) throw noSuchSitting();
  return sitting;
}

export function tableAt(plan: Plan, key: TableKey): Table {
  const table = sittingAt(plan, key.sitting).tables[key.table - 1];
  if (!table) throw noSuchTable();
  return table;
}

/** The table, if it has not begun. */
export function waitingTable(plan: Plan, key: TableKey): Table {
  const table = tableAt(plan, key);
  if (table.match) throw tableBegun();
  return table;
}

export function hasBegun({ tables }: Sitting): boolean {
  return tables.some(({ match }) => match !== null);
}

/** Who really sits there: the match knows better than the plan. */
export function standing(day: Day, table: Table): Omit<Table, "match"> {
  return day.played[table.match ?? ""] ?? table;
}

export function withSitting(day: Day, number: number, change: Partial<Sitting>): Day {
  const changed = { ...sittingAt(day, number), ...change };
  return { ...day, sittings: day.sittings.with(number - 1, changed) };
}

export function withTable(day: Day, key: TableKey, change: Partial<Table>): Day {
  const changed = { ...tableAt(day, key), ...change };
  const tables = sittingAt(day, key.sitting).tables.with(key.table - 1, changed);
  return withSitting(day, key.sitting, { tables });
}
