import type { Seat } from "../../engine/contract.ts";
import type { Attendee, DayPlan, PlannedSitting, PlannedTable } from "./day.ts";

// A plan as it is stored. Who sits where is kept in the players' own rows, so that merging two
// players carries their seats along.

export type SeatOrBench = { readonly table: number; readonly seat: Seat } | "bench" | null;

interface StoredAttendee extends Attendee {
  readonly places: readonly SeatOrBench[];
}

interface StoredSitting extends Omit<PlannedSitting, "tables" | "bench"> {
  readonly tables: readonly (Omit<PlannedTable, "seats"> & { readonly seats: number })[];
}

export interface StoredPlan {
  readonly attendees: readonly StoredAttendee[];
  readonly sittings: readonly StoredSitting[];
}

export function placeOf({ tables, bench }: PlannedSitting, player: string): SeatOrBench {
  for (const [index, { seats }] of tables.entries()) {
    if (seats.includes(player)) return { table: index + 1, seat: seats.indexOf(player) + 1 };
  }
  return bench.includes(player) ? "bench" : null;
}

export function makeStoredPlan({ attendees, sittings }: DayPlan): StoredPlan {
  return {
    attendees: attendees.map((attendee) => {
      return { ...attendee, places: sittings.map((each) => placeOf(each, attendee.player)) };
    }),
    sittings: sittings.map(({ bench, tables, ...sitting }) => {
      const sized = tables.map((table) => ({ ...table, seats: table.seats.length }));
      return { ...sitting, tables: sized };
    }),
  };
}

function parseSitting(stored: StoredPlan, sitting: StoredSitting, index: number): PlannedSitting {
  const bench: string[] = [];
  const tables = sitting.tables.map((table) => {
    return { ...table, seats: Array<string | null>(table.seats).fill(null) };
  });
  for (const { player, places } of stored.attendees) {
    const place = places[index];
    if (place === "bench") bench.push(player);
    else if (place) tables[place.table - 1]?.seats.splice(place.seat - 1, 1, player);
  }
  return { ...sitting, tables, bench };
}

export function parseStoredPlan(stored: StoredPlan): DayPlan {
  return {
    attendees: stored.attendees.map(({ places, ...attendee }) => attendee),
    sittings: stored.sittings.map((sitting, index) => parseSitting(stored, sitting, index)),
  };
}
