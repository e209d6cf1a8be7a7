import { inPoints, type Thousandths } from "../points/thousandths.ts";
import type { EntrantKind } from "../seasons/replies.ts";
import type { Race, StandingsRow } from "./replies.ts";
import { countsIn, type StandingsScope, scorerOf } from "./scope.ts";
import type { DatedSubtotal, Subtotal } from "./subtotals.ts";

/** More lines than this cannot be told apart on a phone. */
const runnersInRace = 6;
const dayLength = 86_400_000;

/** By the day, counted from 1970. */
function gainsIn(subtotals: readonly (Subtotal | DatedSubtotal)[]): Map<number, Thousandths> {
  const byDay = new Map<number, Thousandths>();
  const add = (day: number, points: Thousandths): void => {
    byDay.set(day, (byDay.get(day) ?? 0) + points);
  };
  for (const subtotal of subtotals) {
    if (!("days" in subtotal)) {
      add(Date.parse(subtotal.day) / dayLength, subtotal.points);
      continue;
    }
    const gains = subtotal.gains.split(" ");
    for (const [seat, day] of subtotal.days.split(" ").entries())
      add(Number(day), Number(gains[seat]));
  }
  return byDay;
}

export function raceOf(
  scope: StandingsScope,
  kind: EntrantKind,
  table: readonly StandingsRow[],
  subtotals: readonly (Subtotal | DatedSubtotal)[],
): Race {
  const leaders = table.slice(0, runnersInRace).map(({ id, name }) => {
    const own = subtotals.filter(
      (subtotal) => scorerOf(kind, subtotal) === id && countsIn(scope, kind, subtotal),
    );
    return { id, name, gains: gainsIn(own) };
  });
  const days = [...new Set(leaders.flatMap(({ gains }) => [...gains.keys()]))].sort(
    (one, other) => one - other,
  );
  const runners = leaders.map(({ id, name, gains }) => {
    let total = 0;
    const points = days.map((day) => {
      total += gains.get(day) ?? 0;
      return inPoints(total);
    });
    return { id, name, points };
  });
  return { days: days.map((day) => new Date(day * dayLength).toISOString().slice(0, 10)), runners };
}
