import type { CardId } from "../../../../../services/games/sanguosha/rules/deck.ts";
import { evolve } from "../../../../../services/games/sanguosha/rules/evolve.ts";
import type { Fact } from "../../../../../services/games/sanguosha/rules/facts.ts";
import { initialState, type State } from "../../../../../services/games/sanguosha/rules/state.ts";
import { narrate } from "../../../../../services/games/sanguosha/words/narration.ts";
import type { AnyFrame, TimelineStep } from "../../../../features/replay/timeline/timeline.ts";

/** A card or a skill with what came of it at once; or the start of a turn, a death, or the end. */
export interface Frame extends AnyFrame {
  /** Those worth telling. */
  readonly facts: readonly Fact[];
  /** Before the cards are cleared away, and before the next phase. */
  readonly state: State;
}

/** These only move the match along. */
const untold = new Set<Fact["type"]>(["stacked", "phase-began", "asked", "answered", "thrown"]);
const openers = new Set<Fact["type"]>([
  "turn-began",
  "used",
  "played",
  "invoked",
  "judged",
  "died",
  "ended",
]);

/** It rests on nothing secret, so a frame has the same number in every view. */
function belongsWith(frame: Frame, fact: Fact, state: State, sameStep: boolean): boolean {
  if (openers.has(fact.type)) return false;
  if (sameStep || state.round === 0) return true;
  const awaitsEffect = frame.facts.length === 1 && frame.facts[0]?.type === "used";
  return awaitsEffect && frame.state.phase === state.phase;
}

export function framesOf(steps: readonly TimelineStep<Fact>[]): Frame[] {
  const frames: Frame[] = [];
  let state = initialState;

  for (const [source, { id, facts }] of steps.entries()) {
    let owner: number | null = null;
    for (const fact of facts) {
      state = evolve(state, fact);
      if (untold.has(fact.type) || (fact.type === "moved" && fact.why === "clear")) continue;
      const last = frames.at(-1);
      if (last && fact.type === "moved" && !narrate(fact, state)) {
        frames[last.index] = { ...last, state };
        continue;
      }
      if (last && belongsWith(last, fact, state, owner !== null)) {
        frames[last.index] = { ...last, state, facts: [...last.facts, fact] };
      } else {
        frames.push({ index: frames.length, source, steps: [], facts: [fact], state });
      }
      owner ??= frames.length - 1;
    }
    const noted = frames[owner ?? frames.length - 1];
    if (noted && id !== null) frames[noted.index] = { ...noted, steps: [...noted.steps, id] };
  }
  return frames;
}

export function sameRound(one: Frame, other: Frame): boolean {
  return one.state.round === other.state.round;
}

/** With physical cards no turns are recorded, so each death counts as one. */
export function sameTurn(_earlier: Frame, frame: Frame): boolean {
  return !frame.state.physical && frame.facts[0]?.type !== "turn-began";
}

/** What lies in the middle: also the cards that were shown and have already gone on. */
export function cardsIn({ facts, state }: Frame): CardId[] {
  const shown = facts.flatMap((fact) => {
    if (fact.type === "judged") return [fact.card];
    return fact.type === "used" || fact.type === "played" ? fact.cards : [];
  });
  return state.ending ? [] : [...new Set([...state.table, ...shown])];
}
