import type { Seat, Viewer } from "../../../engine/contract.ts";
import type { Choice, Question } from "./choice.ts";
import { dueCommands } from "./decide.ts";
import { runAt } from "./flows/run.ts";
import type { State } from "./state.ts";

/** Answered by `choose`, or if it may be, by `pass`. A seat with no choices is asked all the same. */
export interface ChoosePrompt {
  readonly type: "choose";
  readonly seat: Seat;
  readonly question: Question;
  readonly choices: readonly Choice[];
  readonly mayPass: boolean;
}

export type Prompt =
  ChoosePrompt | { readonly type: "set-up" | "deal" | "arrange" | "cast" | "kill" | "call-result" };

export function promptOf(state: State, seat: Seat): ChoosePrompt | null {
  const { asking } = state;
  if (!asking?.seats.includes(seat)) return null;
  const run = runAt(state, asking);
  const mayPass = run.ask?.mayPass ?? true;
  return { type: "choose", seat, question: asking.question, choices: run.choicesOf(seat), mayPass };
}

export function prompts(state: State, viewer: Viewer): Prompt[] {
  if (viewer === "spectator") return [];
  if (viewer !== "judge") {
    const prompt = promptOf(state, viewer);
    return prompt ? [prompt] : [];
  }
  const offered: Prompt[] = promptsIn(state);
  for (const type of dueCommands(state)) {
    if (type !== "choose" && type !== "pass" && type !== "gather") offered.push({ type });
  }
  return offered;
}

/** The prompt of each seat that is being asked. */
export function promptsIn(state: State): ChoosePrompt[] {
  return state.asking?.seats.flatMap((seat) => promptOf(state, seat) ?? []) ?? [];
}
