import type { Seat, Viewer } from "../../../../../services/engine/contract.ts";
import { evolve } from "../../../../../services/games/werewolf/rules/evolve.ts";
import type { Fact, FactOf } from "../../../../../services/games/werewolf/rules/facts.ts";
import { initialState, type State } from "../../../../../services/games/werewolf/rules/state.ts";
import type { AnyFrame, TimelineStep } from "../../../../features/replay/timeline/timeline.ts";

export interface Half {
  readonly round: number;
  readonly time: "night" | "day";
}

/** A step may give several, such as a vote and then the end. */
export interface Frame extends AnyFrame, Half {
  /** Those worth telling. */
  readonly facts: readonly Fact[];
  readonly before: State;
  readonly state: State;
  /** Its states are the judge's, from which a night can be explained. */
  readonly allSeeing: boolean;
}

// These only move the round along, or repeat what the table shows.
const untold: readonly Fact["type"][] = ["moved-on", "paused", "resumed", "dealt"];

export function factIn<Type extends Fact["type"]>(
  { facts }: Pick<Frame, "facts">,
  type: Type,
): FactOf<Type> | undefined {
  return facts.find((fact): fact is FactOf<Type> => fact.type === type);
}

export function speakerIn(frame: Frame): Seat | null {
  return factIn(frame, "spoke")?.seat ?? null;
}

export function sameHalf(one: Half, other: Half): boolean {
  return one.round === other.round && one.time === other.time;
}

/** A speech that is typed comes line by line, after a step that only gives the floor. */
function continues(frame: Frame, line: FactOf<"spoke">): boolean {
  const opening = factIn(frame, "spoke");
  return line.speech !== null && opening?.seat === line.seat && opening.topic === line.topic;
}

function belongsWith(frame: Frame, fact: Fact, sameStep: boolean): boolean {
  if (fact.type === "claimed") return speakerIn(frame) === fact.claim.seat;
  if (fact.type === "whispered") {
    const opening = factIn(frame, "whispered");
    return opening !== undefined && opening.meeting?.part === fact.meeting?.part;
  }
  if (fact.type === "spoke" && continues(frame, fact)) return true;
  if (!sameStep || fact.type === "ended" || fact.type === "night-fell") return false;
  // A delayed death comes as the floor passes, and a speech's frame would not tell it.
  if (fact.type === "spoke" && factIn(frame, "died")) return false;
  // After an election, the night's deaths are news of their own.
  if (fact.type === "died" && fact.time === "night") return Boolean(factIn(frame, "day-broke"));
  return true;
}

function timeAfter(fact: Fact, time: Half["time"]): Half["time"] {
  if (fact.type === "night-fell") return "night";
  return fact.type === "day-broke" ? "day" : time;
}

/** `cards` are shown from the first frame, although a judge may have entered them during night 1. */
export function framesOf(
  steps: readonly TimelineStep<Fact>[],
  viewer: Viewer = "judge",
  cards: Partial<Pick<State, "roles" | "spare">> = {},
): Frame[] {
  const frames: Frame[] = [];
  let state: State = { ...initialState, ...cards };
  const allSeeing = viewer === "judge";
  let time: Half["time"] = "day";

  for (const [source, { id, facts, noted }] of steps.entries()) {
    const opening = state;
    let owner: number | null = null;
    for (const fact of facts) {
      const before = state;
      state = evolve(state, fact);
      time = timeAfter(fact, time);
      // What a role is shown is news only to that role.
      if (untold.includes(fact.type) || (fact.type === "told" && allSeeing)) continue;
      const last = frames.at(-1);
      const now = { state, round: state.round, time, allSeeing };
      if (last && belongsWith(last, fact, owner !== null)) {
        frames[last.index] = { ...last, ...now, facts: [...last.facts, fact] };
      } else {
        frames.push({ ...now, index: frames.length, source, steps: [], facts: [fact], before });
      }
      owner ??= frames.length - 1;
    }
    if (noted && owner === null && opening.stage.name === "call") {
      const now = { state, round: state.round, time, allSeeing, before: opening };
      frames.push({ ...now, index: frames.length, source, steps: [], facts: [] });
    }
    const home = frames[owner ?? frames.length - 1];
    if (home && id !== null) frames[home.index] = { ...home, steps: [...home.steps, id] };
  }
  return frames;
}
