import { groupIn, stageIn } from "../seasons/parts.ts";
import { noSuchStage } from "../seasons/refusals.ts";
import type { Entrant, Named, Season, Stage } from "../seasons/replies.ts";

export type Unit = Entrant["kind"];

/** With neither, the whole season. A group needs its stage. */
export interface Part {
  readonly stage?: string;
  readonly group?: string;
}

/** Where points were scored, and by whom. */
export interface Source {
  readonly stageId: string;
  readonly groupId: string | null;
  readonly playerId: string | null;
  readonly teamId: string | null;
}

/** One table of a season. */
export interface Scope {
  readonly season: Season;
  readonly stage: Stage | null;
  readonly group: Named | null;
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

export function scopeOf(season: Season, part: Part): Scope {
  if (!part.stage) {
    if (part.group) throw noSuchStage();
    return { season, stage: null, group: null, carried: [], drawn: new Map() };
  }
  const stage = stageIn(season, part.stage);
  return {
    season,
    stage,
    group: part.group ? groupIn(stage, part.group) : null,
    carried: carriedInto(season, stage),
    drawn: new Map(stage.entrants.map(({ id, groupId }) => [id, groupId])),
  };
}

export function idOf(unit: Unit, source: Source): string | null {
  return unit === "team" ? source.teamId : source.playerId;
}

/** One who was drawn into a group scores there in every match. Any other scores in the match's group. */
function groupOf({ drawn }: Scope, unit: Unit, source: Source): string | null {
  return drawn.get(idOf(unit, source)) ?? drawn.get(source.teamId) ?? source.groupId;
}

/** Whether it was scored in this very table, which gives whoever scored it a line. */
export function isOwn(scope: Scope, unit: Unit, source: Source): boolean {
  const { stage, group } = scope;
  if (stage && source.stageId !== stage.id) return false;
  return !group || groupOf(scope, unit, source) === group.id;
}

/** Whether it is part of the line of someone who has one. A penalty has no group of its own. */
export function counts(
  scope: Scope,
  unit: Unit,
  source: Source & { readonly played: number },
): boolean {
  if (scope.carried.includes(source.stageId)) return true;
  return isOwn(source.played === 0 ? { ...scope, group: null } : scope, unit, source);
}
