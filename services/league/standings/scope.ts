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
  /** The group that each team or player was drawn into. */
  readonly drawn: ReadonlyMap<string | null, string | null>;
}

function carriedInto({ stages }: Season, stage: Stage): string[] {
  const place = stages.indexOf(stage);
  const reset = stages.findLastIndex(({ carries }, index) => index <= place && !carries);
  return stages.slice(Math.max(reset, 0), place).map(({ id }) => id);
}

export function scopeOf(season: Season, query: StandingsQuery): StandingsScope {
  if (!query.stage) {
    if (query.group) throw noSuchStage();
    return { season, stage: null, group: null, carried: [], drawn: new Map() };
  }
  const stage = stageIn(season, query.stage);
  return {
    season,
    stage,
    group: query.group ? groupIn(stage, query.group) : null,
    carried: carriedInto(season, stage),
    drawn: new Map(stage.entrants.map(({ id, groupId }) => [id, groupId])),
  };
}

export function scorerOf(kind: EntrantKind, origin: PointsOrigin): string | null {
  return kind === "team" ? origin.teamId : origin.playerId;
}

/** One who was drawn into a group scores there in every match. Any other scores in the match's group. */
function groupOf(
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
