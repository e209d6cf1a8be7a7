import type { EntrantKind } from "../seasons/replies.ts";
import { bestDaysOf } from "./days.ts";
import type { Total } from "./ranking.ts";
import { countsIn, isScoredIn, type StandingsScope, scorerOf } from "./scope.ts";
import type { Subtotal } from "./subtotals.ts";

/** Who has a row before they have played: a stage's entrants, or else all of a season's teams. */
function entered({ season, stage, group }: StandingsScope, entrantKind: EntrantKind): string[] {
  if (!stage) return entrantKind === "team" ? season.teams.map(({ id }) => id) : [];
  return stage.entrants
    .filter(({ kind, groupId }) => kind === entrantKind && (!group || groupId === group.id))
    .map(({ id }) => id);
}

export function idsInTable(
  scope: StandingsScope,
  kind: EntrantKind,
  subtotals: readonly Subtotal[],
): Set<string> {
  const scorers = subtotals.filter((subtotal) => isScoredIn(scope, kind, subtotal));
  return new Set([
    ...entered(scope, kind),
    ...scorers.flatMap((subtotal) => scorerOf(kind, subtotal) ?? []),
  ]);
}

function totalOf(
  scope: StandingsScope,
  id: string,
  own: readonly Subtotal[],
  carried: number,
): Total {
  const sums = { played: 0, won: 0, points: carried, mvp: 0, svp: 0, scapegoat: 0 };
  const parts = { carried, penalties: 0 };
  for (const subtotal of own) {
    for (const figure of ["played", "won", "points", "mvp", "svp", "scapegoat"] as const) {
      sums[figure] += subtotal[figure];
    }
    if (scope.carried.includes(subtotal.stageId)) parts.carried += subtotal.points;
    else if (subtotal.played === 0) parts.penalties += subtotal.points;
  }
  let best: readonly number[] | undefined;
  const bestDays = (): readonly number[] => {
    best ??= bestDaysOf(own);
    return best;
  };
  return { id, ...sums, ...parts, bestDays };
}

/** `starts` holds the points that each begins with. */
export function totalsOf(
  scope: StandingsScope,
  kind: EntrantKind,
  subtotals: readonly Subtotal[],
  starts: ReadonlyMap<string, { readonly points: number }>,
): Total[] {
  const owned = new Map(
    [...idsInTable(scope, kind, subtotals)].map((id) => [id, [] as Subtotal[]]),
  );
  for (const subtotal of subtotals) {
    if (countsIn(scope, kind, subtotal)) owned.get(scorerOf(kind, subtotal) ?? "")?.push(subtotal);
  }
  return [...owned].map(([id, own]) => totalOf(scope, id, own, starts.get(id)?.points ?? 0));
}
