import type { Db } from "../../../db/connection.ts";
import { makeFigureId } from "../../engine/figure-words.ts";
import type { Counting } from "../counting.ts";
import { countingOf, relationsOf } from "../games.ts";
import { addSums, averageOf, noSums, rateOf } from "../rate.ts";
import { clubTally } from "../rollups/sums.ts";
import type { Scope } from "../scope.ts";
import { isAverage } from "../table.ts";
import { type TalliedRow, tally } from "../tally.ts";
import { convincing, evidenceOf, findingLimits, isTested } from "./evidence.ts";
import { habitsTable } from "./habits.ts";
import type { Finding, Findings } from "./replies.ts";

type Rows = readonly Pick<TalliedRow, "key" | "sums">[];

/** From the rows of `habitsTable` for a player and for their club. The surest first. */
export function weigh(counting: Counting, own: Rows, club: Rows): Finding[] {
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
    .map(({ measure, rate, evidence }): Finding => {
      if (!isTested(evidence))
        return { measure, rate, verdict: "too-few", expected: null, p: null };
      const isHigher = evidence.count > evidence.expected;
      const way = isHigher === (counting.habits.aims[measure] === "high") ? "better" : "worse";
      const verdict = found.includes(evidence) ? way : "even";
      return { measure, rate, verdict, expected: evidence.expected / evidence.of, p: evidence.p };
    });
}

/** What a player does better and worse than the rest of the club does with the same hands. */
export async function findingsOf(db: Db, scope: Scope & { player: string }): Promise<Findings> {
  const counting = countingOf(scope);
  const tables = { habits: habitsTable(counting) };
  const [own, { tallied, updating }] = await Promise.all([
    tally(db, relationsOf(scope), tables),
    clubTally(db, { ...scope, player: undefined }, tables, "may-lag"),
  ]);
  const findings = weigh(counting, own.get("habits") ?? [], tallied.get("habits") ?? []);
  return { findings, leastMatches: findingLimits.matches, updating };
}
