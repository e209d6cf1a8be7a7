import { noSuchStage } from "../refusals.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { groupIn, stageIn } from "../seasons/read.ts";
import type { EntrantKind, Season, Stage } from "../seasons/replies.ts";

/** With neither, the whole season. A group needs its stage. */
export interface StandingsQuery {
  readonly stage?: string;
  readonly group?: string;
}

/** Where points were scored, and by whom. */
export interface PointsOrigin {
  readonly stageId: string;
  readonly groupId: string | null;
  readonly playerId: string | null;
  readonly teamId: string | null;
}

/** One table of a season. */
export interface StandingsScope {
  readonly season: Season;
  readonly stage: Stage | null;
  readonly group: NamedRef | null;
  /** The ids of the earlier stages whose points it starts from. */
  readonly carried: readonly string[];
  /** The earliest stage whose matches are in it. Null for the whole season. */
  readonly first: Stage | null;
  /** The group that each team or player was drawn into. */
  readonly drawn: ReadonlyMap<string | null, string | null>;
}

/** The stage that it takes its points from. One that scores nothing is passed over. */
export function stageBefore({ stages }: Season, stage: Stage): Stage | undefined {
  return stages.slice(0, stages.indexOf(stage)).findLast(({ unscored }) => !unscored);
}

function carriedInto(season: Season, stage: Stage): Stage[] {
  const before = stage.carries && stageBefore(season, stage);
  return before ? [...carriedInto(season, before), before] : [];
}

export function scopeOf(season: Season, query: StandingsQuery): StandingsScope {
  if (!query.stage) {
    if (query.group) throw noSuchStage();
    return { season, stage: null, group: null, carried: [], first: null, drawn: new Map() };
  }
  const stage = stageIn(season, query.stage);
  const carried = carriedInto(season, stage);
  return {
    season,
    stage,
    group: query.group ? groupIn(stage, query.group) : null,
    carried: carried.map(({ id }) => id),
    first: carried[0] ?? stage,
    drawn: new Map(stage.entrants.map(({ id, groupId }) => [id, groupId])),
  };
}

/** The table of each group of its stage. */
export function groupScopes(scope: StandingsScope): StandingsScope[] {
  return scope.stage?.groups.map((group) => ({ ...scope, group })) ?? [];
}

/** Who advances, and carries points by rank. */
export function competingKind({ teams }: Season): EntrantKind {
  return teams.length > 0 ? "team" : "player";
}

export function scorerOf(kind: EntrantKind, origin: PointsOrigin): string | null {
  return kind === "team" ? origin.teamId : origin.playerId;
}

/** One who was drawn into a group scores there in every match. Any other scores in the match's group. */
export function groupOf(
  { drawn }: StandingsScope,
  kind: EntrantKind,
  origin: PointsOrigin,
): string | null {
  return drawn.get(scorerOf(kind, origin)) ?? drawn.get(origin.teamId) ?? origin.groupId;
}

/** Whether it was scored in this very table, which gives whoever scored it a row. */
export function isScoredIn(
  scope: StandingsScope,
  kind: EntrantKind,
  origin: PointsOrigin,
): boolean {
  const { stage, group } = scope;
  if (stage && origin.stageId !== stage.id) return false;
  return !group || groupOf(scope, kind, origin) === group.id;
}

/** Whether it is part of the row of someone who has one. A penalty has no group of its own. */
export function countsIn(
  scope: StandingsScope,
  kind: EntrantKind,
  origin: PointsOrigin & { readonly played: number },
): boolean {
  if (scope.carried.includes(origin.stageId)) return true;
  return isScoredIn(origin.played === 0 ? { ...scope, group: null } : scope, kind, origin);
}
