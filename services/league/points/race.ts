import { inPoints, type Thousandths } from "../seasons/points.ts";
import type { Race, Standing } from "./replies.ts";
import { counts, idOf, type Scope, type Unit } from "./scope.ts";
import type { DatedTally, Tally } from "./tallies.ts";

/** More lines than this cannot be told apart on a phone. */
const runnersInRace = 6;
const dayLength = 86_400_000;

/** By the day, counted from 1970. */
function gainsIn(tallies: readonly (Tally | DatedTally)[]): Map<number, Thousandths> {
  const byDay = new Map<number, Thousandths>();
  const add = (day: number, points: Thousandths): void => {
    byDay.set(day, (byDay.get(day) ?? 0) + points);
  };
  for (const tally of tallies) {
    if (!("days" in tally)) {
      add(Date.parse(tally.day) / dayLength, tally.points);
      continue;
    }
    const gains = tally.gains.split(" ");
    for (const [seat, day] of tally.days.split(" ").entries())
      add(Number(day), Number(gains[seat]));
  }
  return byDay;
}

export function raceOf(
  scope: Scope,
  unit: Unit,
  table: readonly Standing[],
  tallies: readonly (Tally | DatedTally)[],
): Race {
  const leaders = table.slice(0, runnersInRace).map(({ id, name }) => {
    const own = tallies.filter((tally) => idOf(unit, tally) === id && counts(scope, unit, tally));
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
