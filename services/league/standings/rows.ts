import { byName } from "../../clubs/names.ts";
import { inPoints } from "../points/thousandths.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { latestSignings } from "../seasons/read.ts";
import type { EntrantKind, Season } from "../seasons/replies.ts";
import { type CarriedLines, carriedOver, tableOf } from "./carry-over.ts";
import { ranked } from "./ranking.ts";
import type { StandingsRow } from "./replies.ts";
import {
  competingKind,
  groupOf,
  groupScopes,
  type StandingsScope,
  scopeOf,
  scorerOf,
} from "./scope.ts";
import type { Subtotal } from "./subtotals.ts";
import { totalsOf } from "./totals.ts";

function byDay(one: Subtotal, other: Subtotal): number {
  return Number(one.day > other.day) - Number(one.day < other.day);
}

/** Each group sends its own leaders on. */
function advancing(
  scope: StandingsScope,
  entrantKind: EntrantKind,
  subtotals: readonly Subtotal[],
  carried: CarriedLines,
): Set<string> {
  const { season, stage } = scope;
  const places = stage?.advancing;
  if (!places || entrantKind !== competingKind(season)) return new Set();
  const tables = scope.group || stage.groups.length === 0 ? [scope] : groupScopes(scope);
  const leaders = tables
    .flatMap((table) => tableOf(table, entrantKind, subtotals, carried))
    .filter(({ rank, played }) => rank !== null && rank <= places && played > 0);
  return new Set(leaders.map(({ id }) => id));
}

/** By each row's id: the group that it was drawn into, or last scored in. A later stage prevails. */
function groupsOf(
  { season, stage, group }: StandingsScope,
  entrantKind: EntrantKind,
  subtotals: readonly Subtotal[],
): Map<string | null, NamedRef> {
  const stages = (stage ? [stage] : season.stages).filter(({ groups }) => groups.length > 0);
  const memberships = stages.flatMap(({ id, groups, entrants }) => {
    const scope = scopeOf(season, { stage: id });
    const played = subtotals
      .filter(({ stageId }) => stageId === id)
      .toSorted(byDay)
      .map((each) => ({
        id: scorerOf(entrantKind, each),
        groupId: groupOf(scope, entrantKind, each),
      }));
    return [...played, ...entrants].flatMap(({ id, groupId }) => {
      const own = group ?? groups.find((each) => each.id === groupId);
      return own ? [[id, own] as const] : [];
    });
  });
  return new Map(memberships);
}

/** By each player's id: the team of the latest signing, or with none, the last one played for. */
function presentTeams(
  season: Season,
  subtotals: readonly Subtotal[],
): Map<string | null, NamedRef | null> {
  const teams = new Map<string | null, NamedRef>(
    season.teams.map(({ id, name }) => [id, { id, name }]),
  );
  const played = subtotals.filter(({ teamId }) => teamId).toSorted(byDay);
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
  carried = carriedOver(scope, entrantKind, subtotals),
): StandingsRow[] {
  const teams = entrantKind === "player" ? presentTeams(scope.season, subtotals) : undefined;
  const leaders = advancing(scope, entrantKind, subtotals, carried);
  const groups = groupsOf(scope, entrantKind, subtotals);
  const rows = totalsOf(scope, entrantKind, subtotals, carried)
    .map((total) => ({ ...total, name: names.get(total.id) ?? "" }))
    .sort(byName);
  return ranked(rows, scope.season.scheme.ranking).map(({ bestDays, ...row }) => ({
    ...row,
    team: teams?.get(row.id) ?? null,
    group: groups.get(row.id) ?? null,
    points: inPoints(row.points),
    average: row.played > 0 ? inPoints(Math.round(row.points / row.played)) : null,
    carried: inPoints(row.carried),
    penalties: inPoints(row.penalties),
    advances: leaders.has(row.id),
  }));
}
