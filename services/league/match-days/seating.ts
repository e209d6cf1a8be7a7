import type { Dice } from "../../engine/dice.ts";
import { isPresent } from "./attendance.ts";
import {
  type Day,
  hasBegun,
  type Sitting,
  sittingAt,
  standing,
  type Table,
  teamOf,
  waitingTable,
  withSitting,
  withTable,
} from "./day.ts";
import { drawSitting, type Hall } from "./draw/draw.ts";
import type { Entrant, History } from "./draw/sitting.ts";
import { placeOf } from "./places.ts";
import * as refusals from "./refusals.ts";
import type { ChangeOf } from "./replies.ts";

export interface Drawing extends Hall, Pick<Sitting, "setUp" | "board"> {
  readonly sitting: number;
  /** The season's other days. */
  readonly fellows: readonly Day[];
  readonly dice: Dice;
}

function entrantOf(day: Day, player: string): Entrant {
  return { player, team: teamOf(day, player) };
}

function pastOf(day: Day, sittings: readonly Sitting[]): History["today"] {
  return sittings.map(({ tables, bench }) => {
    const seats = tables.map((table) => standing(day, table).seats);
    const idle = bench.filter((player) => !seats.flat().includes(player));
    return {
      tables: seats.map((table) => table.map((id) => (id === null ? null : entrantOf(day, id)))),
      bench: idle.map((player) => entrantOf(day, player)),
    };
  });
}

/** Seats the next game, or one that has not begun afresh. Judges stay at their tables. */
export function draw(day: Day, drawing: Drawing): Day {
  const { sitting: number, setUp, board, fellows, dice } = drawing;
  const before = number === day.sittings.length + 1 ? undefined : sittingAt(day, number);
  if (before && hasBegun(before)) throw refusals.tableBegun();
  const present = day.attendees.filter((attendee) => attendee.present);
  const needed = drawing.tables * drawing.seats;
  if (present.length < needed) throw refusals.tooFewPlayers(needed, present.length);

  const history = {
    today: pastOf(day, day.sittings.toSpliced(number - 1, 1)),
    earlier: fellows.flatMap((fellow) => pastOf(fellow, fellow.sittings.filter(hasBegun))),
  };
  const entrants = present.map(({ player }) => entrantOf(day, player));
  const drawn = drawSitting(entrants, drawing, history, dice);
  const model = (before ?? day.sittings.at(-1))?.tables;
  const tables = drawn.tables.map((seats, index): Table => {
    const judge = model?.[index] ? standing(day, model[index]).judge : null;
    return { judge, seats: seats.map(({ player }) => player), match: null };
  });
  const bench = drawn.bench.map(({ player }) => player);
  const sitting = { setUp, board, sent: false, tables, bench };
  return { ...day, sittings: day.sittings.toSpliced(number - 1, 1, sitting) };
}

export function discard(day: Day, number: number): Day {
  if (number > day.sittings.length) return day;
  if (number < day.sittings.length) throw refusals.notTheLast();
  if (hasBegun(sittingAt(day, number))) throw refusals.tableBegun();
  return { ...day, sittings: day.sittings.slice(0, -1) };
}

/** Whoever had the seat goes where the player was: to another seat, or else to the bench. */
export function seat(day: Day, change: ChangeOf<"seat">): Day {
  const { sitting: number, player } = change;
  const displaced = waitingTable(day, change).seats[change.seat - 1];
  if (displaced === undefined) throw refusals.noSuchTable();
  if (!isPresent(day, player)) throw refusals.notCheckedIn("player");
  const sitting = sittingAt(day, number);
  const begun = sitting.tables.filter(({ match }) => match !== null);
  if (begun.some((table) => [...table.seats, ...standing(day, table).seats].includes(player))) {
    throw refusals.tableBegun();
  }

  const put = (now: Day, place: { table: number; seat: number }, who: string | null): Day => {
    const key = { sitting: number, table: place.table };
    return withTable(now, key, { seats: waitingTable(now, key).seats.with(place.seat - 1, who) });
  };
  const from = placeOf(sitting, player);
  if (from && from !== "bench") return put(put(day, from, displaced), change, player);
  const bench = [...sitting.bench.filter((each) => each !== player), displaced ?? []].flat();
  return put(withSitting(day, number, { bench }), change, player);
}
