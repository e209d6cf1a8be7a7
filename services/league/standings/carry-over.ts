import { inThousandths, type Thousandths } from "../points/thousandths.ts";
import type { CarryOver, EntrantKind } from "../seasons/replies.ts";
import { ranked, type Total } from "./ranking.ts";
import type { CarriedLine } from "./replies.ts";
import { competingKind, groupScopes, type StandingsScope, scopeOf, stageBefore } from "./scope.ts";
import type { Subtotal } from "./subtotals.ts";
import { idsInTable, totalsOf } from "./totals.ts";

// 带入积分: points that a stage starts with, by rank or in part. Here they are thousandths.

export type CarriedLines = ReadonlyMap<string, CarriedLine>;

/** One table in its order, with what was carried into it. */
export function tableOf(
  scope: StandingsScope,
  kind: EntrantKind,
  subtotals: readonly Subtotal[],
  carried: CarriedLines,
): (Total & { readonly rank: number | null })[] {
  return ranked(totalsOf(scope, kind, subtotals, carried), scope.season.scheme.ranking);
}

/** A half goes away from zero, so that a debt shrinks as a lead does. */
function percentOf(points: Thousandths, percent: number): Thousandths {
  return Math.sign(points) * Math.round((Math.abs(points) * percent) / 100) + 0;
}

/** A rank is the one in a group's table, the best of several; with no group, in the stage's. */
function ranksIn(
  earlier: StandingsScope,
  kind: EntrantKind,
  subtotals: readonly Subtotal[],
  carried: CarriedLines,
): Map<string, number> {
  const inGroups = groupScopes(earlier).flatMap((each) => tableOf(each, kind, subtotals, carried));
  const grouped = new Set(inGroups.map(({ id }) => id));
  const others = tableOf(earlier, kind, subtotals, carried).filter(({ id }) => !grouped.has(id));
  const ranks = new Map<string, number>();
  for (const { id, rank, played } of [...inGroups, ...others]) {
    if (rank !== null && played > 0) ranks.set(id, Math.min(rank, ranks.get(id) ?? rank));
  }
  return ranks;
}

function earnedIn(
  earlier: StandingsScope,
  rule: CarryOver,
  kind: EntrantKind,
  subtotals: readonly Subtotal[],
): [string, Omit<CarriedLine, "from">][] {
  if (rule.by === "rank" && kind !== competingKind(earlier.season)) return [];
  const carried = carriedOver(earlier, kind, subtotals);
  if (rule.by === "share") {
    const { percent } = rule;
    return totalsOf(earlier, kind, subtotals, carried).map(({ id, points }) => {
      return [id, { points: percentOf(points, percent), percent, rank: null }];
    });
  }
  return [...ranksIn(earlier, kind, subtotals, carried)].map(([id, rank]) => {
    return [id, { points: inThousandths(rule.points[rank - 1] ?? 0), percent: null, rank }];
  });
}

/** By each row's id. A stage that carries a whole table takes with it what that one started with. */
export function carriedOver(
  { season, first }: StandingsScope,
  kind: EntrantKind,
  subtotals: readonly Subtotal[],
): CarriedLines {
  const before = first && stageBefore(season, first);
  if (!first?.carryOver || !before) return new Map();
  const inTable = idsInTable(scopeOf(season, { stage: first.id }), kind, subtotals);
  const earned = earnedIn(scopeOf(season, { stage: before.id }), first.carryOver, kind, subtotals);
  const from = { id: before.id, name: before.name };
  return new Map(
    earned.filter(([id]) => inTable.has(id)).map(([id, line]) => [id, { ...line, from }]),
  );
}
