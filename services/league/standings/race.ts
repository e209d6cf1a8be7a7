import { inPoints } from "../points/thousandths.ts";
import type { EntrantKind } from "../seasons/replies.ts";
import type { CarriedLines } from "./carry-over.ts";
import { dayLength, gainsIn } from "./days.ts";
import type { Race, StandingsRow } from "./replies.ts";
import { countsIn, type StandingsScope, scorerOf } from "./scope.ts";
import type { DatedSubtotal, Subtotal } from "./subtotals.ts";

/** More lines than this cannot be told apart on a phone. */
const runnersInRace = 6;

export function raceOf(
  scope: StandingsScope,
  kind: EntrantKind,
  table: readonly StandingsRow[],
  subtotals: readonly (Subtotal | DatedSubtotal)[],
  carried: CarriedLines,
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
    let total = carried.get(id)?.points ?? 0;
    const points = days.map((day) => {
      total += gains.get(day) ?? 0;
      return inPoints(total);
    });
    return { id, name, points };
  });
  return { days: days.map((day) => new Date(day * dayLength).toISOString().slice(0, 10)), runners };
}
