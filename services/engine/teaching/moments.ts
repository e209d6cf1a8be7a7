import type { Seat } from "../contract.ts";
import type { MatchRecord } from "../history/record.ts";
import type { Happening, Teaching, TrueRole } from "./teaching.ts";

/** What the target is to the one who acts. */
export const relations = ["self", "friend", "foe"] as const;
type Relation = (typeof relations)[number];

/** A happening, set against the truth. */
interface Moment extends Happening {
  readonly step: string;
  /** 0 where the match has no rounds. */
  readonly round: number;
  readonly doer: TrueRole | null;
  readonly target: TrueRole | null;
  readonly relation: Relation | null;
}

/** The match as it ended, and just before the happening. */
interface Setting {
  readonly truth: unknown;
  readonly before: unknown;
}

function relationOf(
  teaching: Teaching,
  { truth, before }: Setting,
  { by, on }: Happening,
): Relation | null {
  const [first] = by;
  if (first === undefined || on === null) return null;
  if (by.includes(on)) return "self";
  return teaching.areFriends(truth, first, on, before) ? "friend" : "foe";
}

/** Several who act together have a group, but no one role. */
function doerOf(
  teaching: Teaching,
  { truth, before }: Setting,
  by: readonly Seat[],
): TrueRole | null {
  const parts = by.map((seat) => teaching.trueRoleOf(truth, seat, before));
  const [first] = parts;
  if (!first) return null;
  return parts.every((part) => part?.role === first.role) ? first : { ...first, role: null };
}

/** Every moment of a finished match, in order. */
export function momentsOf(teaching: Teaching, record: MatchRecord): Moment[] {
  const game = teaching.rules;
  const truth = record.state;
  const moments: Moment[] = [];
  let state = game.initialState;
  for (const step of record.steps) {
    for (const fact of step.facts) {
      for (const happening of teaching.happenings(fact, state, truth)) {
        const { by, on } = happening;
        const setting = { truth, before: state };
        moments.push({
          ...happening,
          step: step.id,
          round: game.outline(state).round,
          doer: doerOf(teaching, setting, by),
          target: on === null ? null : teaching.trueRoleOf(truth, on, state),
          relation: relationOf(teaching, setting, happening),
        });
      }
      state = game.evolve(state, fact);
    }
  }
  return moments;
}
