import type { Seat } from "../../../../engine/contract.ts";
import { type Choice, type Chosen, choice, type Question } from "../choice.ts";
import type { Flow, Play } from "./play.ts";

/** Null if the seat declines. It is asked even if it has no choice, since that may be a secret. */
export function* offer(
  seat: Seat,
  question: Question,
  choices: () => readonly Choice[],
): Flow<Chosen | null> {
  const [chosen] = yield { question, seats: [seat], mayPass: true, choicesOf: choices };
  return chosen ?? null;
}

export function* insist(seat: Seat, question: Question, choices: readonly Choice[]): Flow<Chosen> {
  const [chosen] = yield { question, seats: [seat], mayPass: false, choicesOf: () => choices };
  if (!chosen) throw new Error("A question that must be answered was not.");
  return chosen;
}

export function announce(
  play: Play,
  seat: Seat,
  skill: string,
  targets: readonly Seat[] = [],
): void {
  play.add({ type: "invoked", seat, skill, targets });
}

/** Offers a skill with these ways to use it. Whether there are any must be plain to everyone. */
export function* offerSkill(
  play: Play,
  seat: Seat,
  skill: string,
  choices: readonly Choice[],
  other: Seat | null = null,
): Flow<Chosen | null> {
  if (choices.length === 0) return null;
  const chosen = yield* offer(seat, { about: "skill", cause: skill, other }, () => choices);
  if (chosen)
    announce(
      play,
      seat,
      skill,
      chosen.targets.length > 0 || other === null ? chosen.targets : [other],
    );
  return chosen;
}

/** Whether the seat uses a skill that takes no cards and no targets. */
export function* invokes(
  play: Play,
  seat: Seat,
  skill: string,
  other: Seat | null = null,
): Flow<boolean> {
  return (yield* offerSkill(play, seat, skill, choice(skill), other)) !== null;
}
