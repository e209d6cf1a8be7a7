import type { Db } from "../../../db/connection.ts";
import { makeFigureId } from "../../engine/figure-words.ts";
import type { Aggregate } from "../aggregate.ts";
import { ownAndClubRows } from "../comparison.ts";
import { habitsTable, type StatisticsDefinition } from "../definition.ts";
import { isAverage } from "../figure-table.ts";
import { statisticsDefinition } from "../games.ts";
import { addSums, noSums, rateOf } from "../rate.ts";
import type { PlayerScope } from "../scope.ts";
import { convincing, evidenceOf, findingLimits, isTested } from "./evidence.ts";
import type { Findings, PlayerFinding } from "./replies.ts";

type Rows = readonly Pick<Aggregate, "key" | "sums">[];

/** From the rows of `habitsTable` for a player and for their club. The surest first. */
export function judgeHabits(game: StatisticsDefinition, own: Rows, club: Rows): PlayerFinding[] {
  const weighed = Object.entries(habitsTable(game).measures).map(([measure, definition]) => {
    const strata = own.map(({ key, sums }) => ({
      own: sums[measure] ?? noSums,
      club: club.find((row) => row.key === key)?.sums[measure] ?? noSums,
    }));
    const figure = makeFigureId({ table: "overall", measure, key: null });
    const sums = strata.reduce((sum, stratum) => addSums(sum, stratum.own), noSums);
    const rate = rateOf(figure, isAverage(definition), sums);
    return { measure, rate, evidence: evidenceOf(strata, isAverage(definition)) };
  });
  const found = convincing(weighed.map(({ evidence }) => evidence));
  return weighed
    .toSorted((one, other) => one.evidence.p - other.evidence.p)
    .map(({ measure, rate, evidence }): PlayerFinding => {
      if (!isTested(evidence))
        return { measure, rate, verdict: "too-few", expected: null, p: null };
      const isHigher = evidence.count > evidence.expected;
      const way = isHigher === (game.habits.betterEnd[measure] === "high") ? "better" : "worse";
      const verdict = found.includes(evidence) ? way : "even";
      return { measure, rate, verdict, expected: evidence.expected / evidence.of, p: evidence.p };
    });
}

/** What a player does better and worse than the rest of the club does with the same roles. */
export async function findingsOf(db: Db, scope: PlayerScope): Promise<Findings> {
  const game = statisticsDefinition(scope);
  const { own, club, updating } = await ownAndClubRows(db, scope, "habits", habitsTable(game));
  return { findings: judgeHabits(game, own, club), leastMatches: findingLimits.matches, updating };
}
