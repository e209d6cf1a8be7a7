import type { Dice } from "../../engine/dice.ts";
import { isPresent } from "./attendance.ts";
import {
  actualSeating,
  type Day,
  hasBegun,
  type PlannedSitting,
  type PlannedTable,
  sittingAt,
  teamOf,
  waitingTable,
  withSitting,
  withTable,
} from "./day.ts";
import { type DrawSize, drawSitting } from "./draw/draw.ts";
import type { DrawHistory, Participant } from "./draw/participants.ts";
import * as refusals from "./refusals.ts";
import type { ChangeOf } from "./requests.ts";
import { placeOf } from "./stored-plan.ts";

export interface DrawRequest
  extends DrawSize,
    Pick<PlannedSitting, "setUp" | "board" | "unscored"> {
  readonly sitting: number;
  /** The season's other days. */
  readonly otherDays: readonly Day[];
  readonly dice: Dice;
}

function participantOf(day: Day, player: string): Participant {
  return { player, team: teamOf(day, player) };
}

function isNamed(day: Day, number: number, id: string): boolean {
  return day.nominations.some(({ sitting, team, player }) => {
    return sitting === number && player.id === id && team === teamOf(day, id);
  });
}

function pastOf(day: Day, sittings: readonly PlannedSitting[]): DrawHistory["today"] {
  return sittings.map(({ tables, bench }) => {
    const seats = tables.map((table) => actualSeating(day, table).seats);
    const idle = bench.filter((player) => !seats.flat().includes(player));
    return {
      tables: seats.map((table) =>
        table.map((id) => (id === null ? null : participantOf(day, id))),
      ),
      bench: idle.map((player) => participantOf(day, player)),
    };
  });
}

/** Seats the next game, or one that has not begun afresh. Judges stay at their tables. */
export function draw(day: Day, request: DrawRequest): Day {
  const { sitting: number, setUp, board, unscored, otherDays, dice } = request;
  const before = number === day.sittings.length + 1 ? undefined : sittingAt(day, number);
  if (before && hasBegun(before)) throw refusals.tableBegun();
  const present = day.attendees.filter((attendee) => attendee.present);
  const needed = request.tables * request.seats;
  if (present.length < needed) throw refusals.tooFewPlayers(needed, present.length);

  const history = {
    today: pastOf(day, day.sittings.toSpliced(number - 1, 1)),
    earlier: otherDays.flatMap((other) => pastOf(other, other.sittings.filter(hasBegun))),
  };
  const participants = present.map(({ player }) => {
    return { ...participantOf(day, player), named: isNamed(day, number, player) };
  });
  const drawn = drawSitting(participants, request, history, dice);
  const model = (before ?? day.sittings.at(-1))?.tables;
  const tables = drawn.tables.map((seats, index): PlannedTable => {
    const judge = model?.[index] ? actualSeating(day, model[index]).judge : null;
    return { judge, seats: seats.map(({ player }) => player), match: null };
  });
  const bench = drawn.bench.map(({ player }) => player);
  const sitting = { setUp, board, unscored, sent: false, tables, bench };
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
  if (
    begun.some((table) => [...table.seats, ...actualSeating(day, table).seats].includes(player))
  ) {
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
