import type { Db } from "../../../db/connection.ts";
import { makeFigureId } from "../../engine/figure-words.ts";
import { type Aggregate, aggregate } from "../aggregate.ts";
import type { StatisticsDefinition } from "../definition.ts";
import { isAverage } from "../figure-table.ts";
import { relationsOf, statisticsDefinition } from "../games.ts";
import { addSums, averageOf, noSums, rateOf } from "../rate.ts";
import { clubAggregates } from "../rollups/read.ts";
import type { FigureScope } from "../scope.ts";
import { convincing, evidenceOf, findingLimits, isTested } from "./evidence.ts";
import { habitsTable } from "./habits.ts";
import type { Findings, PlayerFinding } from "./replies.ts";

type Rows = readonly Pick<Aggregate, "key" | "sums">[];

/** From the rows of `habitsTable` for a player and for their club. The surest first. */
export function judgeHabits(
  counting: StatisticsDefinition,
  own: Rows,
  club: Rows,
): PlayerFinding[] {
  const weighed = Object.entries(habitsTable(counting).measures).map(([measure, definition]) => {
    const strata = own.map(({ key, sums }) => ({
      own: sums[measure] ?? noSums,
      club: club.find((row) => row.key === key)?.sums[measure] ?? noSums,
    }));
    const figure = makeFigureId({ table: "overall", measure, key: null });
    const sums = strata.reduce((sum, stratum) => addSums(sum, stratum.own), noSums);
    const rate = (isAverage(definition) ? averageOf : rateOf)(figure, sums);
    return { measure, rate, evidence: evidenceOf(strata, isAverage(definition)) };
  });
  const found = convincing(weighed.map(({ evidence }) => evidence));
  return weighed
    .toSorted((one, other) => one.evidence.p - other.evidence.p)
    .map(({ measure, rate, evidence }): PlayerFinding => {
      if (!isTested(evidence))
        return { measure, rate, verdict: "too-few", expected: null, p: null };
      const isHigher = evidence.count > evidence.expected;
      const way = isHigher === (counting.habits.betterEnd[measure] === "high") ? "better" : "worse";
      const verdict = found.includes(evidence) ? way : "even";
      return { measure, rate, verdict, expected: evidence.expected / evidence.of, p: evidence.p };
    });
}

/** What a player does better and worse than the rest of the club does with the same hands. */
export async function findingsOf(
  db: Db,
  scope: FigureScope & { player: string },
): Promise<Findings> {
  const counting = statisticsDefinition(scope);
  const tables = { habits: habitsTable(counting) };
  const [own, { aggregates, updating }] = await Promise.all([
    aggregate(db, relationsOf(scope), tables),
    clubAggregates(db, { ...scope, player: undefined }, tables, "may-lag"),
  ]);
  const findings = judgeHabits(counting, own.get("habits") ?? [], aggregates.get("habits") ?? []);
  return { findings, leastMatches: findingLimits.matches, updating };
}
