import type { Seat } from "../../../../../engine/contract.ts";
import { skillOf } from "../../../rules/skills/index.ts";
import type { Act, InRound, State } from "../../../rules/state.ts";

/** Stands for any living seat that the night leaves alone. */
export const bystander: Seat = -1;

/** One way that the nights so far may have gone, cut down to what later nights depend on. */
export interface PastNights extends Pick<State, "acts" | "overtaken"> {
  readonly key: string;
  /** The skills that it has used up, or may not repeat. */
  readonly limits: readonly string[];
  /** What it makes possible later. */
  readonly openings: string;
}

export const noPast: PastNights = { key: "/", acts: [], overtaken: [], limits: [], openings: "" };

function keyOf({ skill, target, round, role = "" }: InRound<Act>): string {
  return `${skill} ${target} ${round} ${role}`;
}

function remembered({ acts, board, round }: State, act: InRound<Act>): InRound<Act>[] {
  switch (skillOf(act.skill, board).odds.memory) {
    case "none":
      return [];
    case "night":
      return act.round === round && act.target !== bystander ? [act] : [];
    case "spent":
      return [{ ...act, target: 0, round: 0 }];
    case "latest":
      return act === acts.findLast(({ skill }) => skill === act.skill) ? [act] : [];
  }
}

/** `state` is a night that has been played to its end. */
export function pastNightsOf(state: State, overtaken: State["overtaken"]): PastNights {
  const acts = state.acts.flatMap((act) => remembered(state, act));
  const keysOf = (opens: boolean): string[] => {
    const some = acts.filter(({ skill }) => !!skillOf(skill, state.board).odds.opens === opens);
    return some.map(keyOf).sort();
  };
  const limits = keysOf(false);
  const openings = [...keysOf(true), ...overtaken.map(({ seat }) => seat)].join();
  return { key: `${openings}/${limits.join()}`, acts, overtaken, limits, openings };
}

/** Whether whatever may follow `other` may follow `one`. */
export function allowsAllOf(one: PastNights, other: PastNights): boolean {
  return (
    one.openings === other.openings && one.limits.every((limit) => other.limits.includes(limit))
  );
}

/** Without those that allow nothing more than another does, so that equal cases meet. */
export function withoutDominated(pasts: readonly PastNights[]): PastNights[] {
  const distinct = [...new Map(pasts.map((past) => [past.key, past])).values()];
  const kept = distinct.filter(
    (past) => !distinct.some((other) => other !== past && allowsAllOf(other, past)),
  );
  return kept.sort((one, other) => (one.key < other.key ? -1 : 1));
}
