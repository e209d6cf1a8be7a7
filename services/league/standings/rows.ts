import { byName } from "../../clubs/names.ts";
import { inPoints } from "../points/thousandths.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { latestSignings } from "../seasons/read.ts";
import type { EntrantKind, Season } from "../seasons/replies.ts";
import { ranked, type Total } from "./ranking.ts";
import type { StandingsRow } from "./replies.ts";
import { countsIn, isScoredIn, type StandingsScope, scorerOf } from "./scope.ts";
import type { Subtotal } from "./subtotals.ts";

const nothing = {
  played: 0,
  won: 0,
  points: 0,
  mvp: 0,
  svp: 0,
  scapegoat: 0,
  carried: 0,
  penalties: 0,
};

/** Who has a row before they have played: a stage's entrants, or else all of a season's teams. */
function entered({ season, stage, group }: StandingsScope, entrantKind: EntrantKind): string[] {
  if (!stage) return entrantKind === "team" ? season.teams.map(({ id }) => id) : [];
  return stage.entrants
    .filter(({ kind, groupId }) => kind === entrantKind && (!group || groupId === group.id))
    .map(({ id }) => id);
}

function totalsOf(
  scope: StandingsScope,
  entrantKind: EntrantKind,
  subtotals: readonly Subtotal[],
): Total[] {
  const scorers = subtotals.filter((subtotal) => isScoredIn(scope, entrantKind, subtotal));
  const ids = [
    ...entered(scope, entrantKind),
    ...scorers.flatMap((subtotal) => scorerOf(entrantKind, subtotal) ?? []),
  ];
  const totals = new Map(ids.map((id) => [id, { id, ...nothing }]));
  for (const subtotal of subtotals) {
    const total = totals.get(scorerOf(entrantKind, subtotal) ?? "");
    if (!total || !countsIn(scope, entrantKind, subtotal)) continue;
    for (const figure of ["played", "won", "points", "mvp", "svp", "scapegoat"] as const) {
      total[figure] += subtotal[figure];
    }
    if (scope.carried.includes(subtotal.stageId)) total.carried += subtotal.points;
    else if (subtotal.played === 0) total.penalties += subtotal.points;
  }
  return [...totals.values()];
}

/** Each group sends its own leaders on: teams where the season has any, and otherwise players. */
function advancing(
  scope: StandingsScope,
  entrantKind: EntrantKind,
  subtotals: readonly Subtotal[],
): Set<string> {
  const { season, stage } = scope;
  const places = stage?.advancing;
  if (!places || entrantKind !== (season.teams.length > 0 ? "team" : "player")) return new Set();
  const groups = scope.group || stage.groups.length === 0 ? [scope.group] : stage.groups;
  const leaders = groups
    .flatMap((group) =>
      ranked(totalsOf({ ...scope, group }, entrantKind, subtotals), season.scheme.ranking),
    )
    .filter(({ rank, played }) => rank !== null && rank <= places && played > 0);
  return new Set(leaders.map(({ id }) => id));
}

/** By each player's id: the team of the latest signing, or with none, the last one played for. */
function presentTeams(
  season: Season,
  subtotals: readonly Subtotal[],
): Map<string | null, NamedRef | null> {
  const teams = new Map<string | null, NamedRef>(
    season.teams.map(({ id, name }) => [id, { id, name }]),
  );
  const played = subtotals
    .filter(({ teamId }) => teamId)
    .toSorted((one, other) => Number(one.day > other.day) - Number(one.day < other.day));
  const latest = latestSignings(season);
  const signed = latest.map(({ player, teamId }) => ({ playerId: player.id, teamId }));
  return new Map(
    [...played, ...signed].map(({ playerId, teamId }) => [playerId, teams.get(teamId) ?? null]),
  );
}

export function rowsOf(
  scope: StandingsScope,
  entrantKind: EntrantKind,
  subtotals: readonly Subtotal[],
  names: ReadonlyMap<string, string>,
): StandingsRow[] {
  const teams = entrantKind === "player" ? presentTeams(scope.season, subtotals) : undefined;
  const leaders = advancing(scope, entrantKind, subtotals);
  const rows = totalsOf(scope, entrantKind, subtotals)
    .map((total) => ({ ...total, name: names.get(total.id) ?? "" }))
    .sort(byName);
  return ranked(rows, scope.season.scheme.ranking).map((row) => ({
    ...row,
    team: teams?.get(row.id) ?? null,
    points: inPoints(row.points),
    average: row.played > 0 ? inPoints(Math.round(row.points / row.played)) : null,
    carried: inPoints(row.carried),
    penalties: inPoints(row.penalties),
    advances: leaders.has(row.id),
  }));
}
