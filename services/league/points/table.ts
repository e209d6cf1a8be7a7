import { byName } from "../../clubs/names.ts";
import { inPoints } from "../seasons/points.ts";
import { signingsOn } from "../seasons/read.ts";
import type { Named, Season } from "../seasons/replies.ts";
import { ranked, type Total } from "./ranking.ts";
import type { Standing } from "./replies.ts";
import { counts, idOf, isOwn, type Scope, type Unit } from "./scope.ts";
import type { Tally } from "./tallies.ts";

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

/** Who has a line before they have played: a stage's entrants, or else all of a season's teams. */
function entered({ season, stage, group }: Scope, unit: Unit): string[] {
  if (!stage) return unit === "team" ? season.teams.map(({ id }) => id) : [];
  return stage.entrants
    .filter(({ kind, groupId }) => kind === unit && (!group || groupId === group.id))
    .map(({ id }) => id);
}

function totalsOf(scope: Scope, unit: Unit, tallies: readonly Tally[]): Total[] {
  const scorers = tallies.filter((tally) => isOwn(scope, unit, tally));
  const ids = [...entered(scope, unit), ...scorers.flatMap((tally) => idOf(unit, tally) ?? [])];
  const totals = new Map(ids.map((id) => [id, { id, ...nothing }]));
  for (const tally of tallies) {
    const total = totals.get(idOf(unit, tally) ?? "");
    if (!total || !counts(scope, unit, tally)) continue;
    for (const figure of ["played", "won", "points", "mvp", "svp", "scapegoat"] as const) {
      total[figure] += tally[figure];
    }
    if (scope.carried.includes(tally.stageId)) total.carried += tally.points;
    else if (tally.played === 0) total.penalties += tally.points;
  }
  return [...totals.values()];
}

/** Each group sends its own leaders on: teams where the season has any, and otherwise players. */
function advancing(scope: Scope, unit: Unit, tallies: readonly Tally[]): Set<string> {
  const { season, stage } = scope;
  const places = stage?.advancing;
  if (!places || unit !== (season.teams.length > 0 ? "team" : "player")) return new Set();
  const groups = scope.group || stage.groups.length === 0 ? [scope.group] : stage.groups;
  const leaders = groups
    .flatMap((group) => ranked(totalsOf({ ...scope, group }, unit, tallies), season.scheme.ranking))
    .filter(({ rank, played }) => rank !== null && rank <= places && played > 0);
  return new Set(leaders.map(({ id }) => id));
}

/** By each player's id: the team of the latest signing, or with none, the last one played for. */
function presentTeams(season: Season, tallies: readonly Tally[]): Map<string | null, Named | null> {
  const teams = new Map<string | null, Named>(
    season.teams.map(({ id, name }) => [id, { id, name }]),
  );
  const played = tallies
    .filter(({ teamId }) => teamId)
    .toSorted((one, other) => Number(one.day > other.day) - Number(one.day < other.day));
  const signed = [...signingsOn(season.signings)].map(([playerId, { teamId }]) => ({
    playerId,
    teamId,
  }));
  return new Map(
    [...played, ...signed].map(({ playerId, teamId }) => [playerId, teams.get(teamId) ?? null]),
  );
}

export function tableOf(
  scope: Scope,
  unit: Unit,
  tallies: readonly Tally[],
  names: ReadonlyMap<string, string>,
): Standing[] {
  const teams = unit === "player" ? presentTeams(scope.season, tallies) : undefined;
  const leaders = advancing(scope, unit, tallies);
  const lines = totalsOf(scope, unit, tallies)
    .map((total) => ({ ...total, name: names.get(total.id) ?? "" }))
    .sort(byName);
  return ranked(lines, scope.season.scheme.ranking).map((line) => ({
    ...line,
    team: teams?.get(line.id) ?? null,
    points: inPoints(line.points),
    average: line.played > 0 ? inPoints(Math.round(line.points / line.played)) : null,
    carried: inPoints(line.carried),
    penalties: inPoints(line.penalties),
    advances: leaders.has(line.id),
  }));
}
