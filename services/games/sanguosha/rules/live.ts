import type { Seat } from "../../../engine/contract.ts";
import { notAsked } from "../../../engine/live/refusals.ts";
import type {
  Clocks,
  HeldAnswer,
  LiveRules,
  TakenAnswer,
  Wait,
} from "../../../engine/live/rules.ts";
import { type Refused, refuse } from "../../../engine/refusal.ts";
import { answerFault, chosenOf } from "./answers.ts";
import { type Question, simplestAnswer } from "./choice.ts";
import type { Answer, Command } from "./commands.ts";
import type { Fact } from "./facts.ts";
import { promptOf } from "./prompts.ts";
import type { State } from "./state.ts";

/** In seconds. `play` is for each card or skill; `cancel` and `rescue` are for those put to everyone. */
export const defaultClocks = { general: 30, play: 30, answer: 15, cancel: 6, rescue: 6 };

/** What the table is waiting for. */
export type WaitScene =
  | { readonly type: "deal" }
  | { readonly type: "asking"; readonly question: Question; readonly seats: readonly Seat[] };

function clockOf(question: Question): keyof typeof defaultClocks {
  const { about } = question;
  if (about === "general" || about === "play" || about === "cancel") return about;
  if (about === "discard") return "play";
  return about === "demand" && question.wanted === "peach" ? "rescue" : "answer";
}

/** Everyone who might hold the card is awaited alike, so a wait's length tells nothing of a hand. */
function wait({ asking, physical, ending }: State, clocks: Clocks): Wait | null {
  if (ending || physical) return null;
  if (!asking)
    return { key: "deal", scene: { type: "deal" }, seconds: 0, awaited: [], passing: true };
  const { n, question, seats } = asking;
  const clock = clockOf(question);
  const scene: WaitScene = { type: "asking", question, seats };
  const seconds = clocks[clock] ?? defaultClocks[clock];
  const key = String(n);
  if (clock === "cancel" || clock === "rescue") {
    return { key, scene, seconds, awaited: seats, optional: true, botSeconds: 0.2 };
  }
  return { key, scene, seconds, awaited: seats, botSeconds: clock === "play" ? 1 : 0.6 };
}

function take(state: State, seat: Seat, command: Command): TakenAnswer<Command, Fact> | Refused {
  const { asking } = state;
  const prompt = promptOf(state, seat);
  if (!asking || !prompt || "throws" in command) return refuse(notAsked);
  if (command.type === "choose" && command.seat === seat) {
    const fault = answerFault(state, asking, chosenOf(command));
    if (fault) return refuse(fault);
  } else if (command.type !== "pass" || !prompt.mayPass) {
    return refuse(notAsked);
  }
  const alone = asking.seats.length === 1;
  return alone ? { ok: true } : { ok: true, held: { seat, command, facts: [], final: false } };
}

/** Those who gave no answer decline, or where they cannot, take their plainest choice. */
function close(state: State, held: readonly HeldAnswer<Command, Fact>[]): Command {
  if (!state.asking) return { type: "deal" };
  const answers = state.asking.seats.flatMap((seat): Answer[] => {
    const command = held.find((answer) => answer.seat === seat)?.command;
    if (command) return command.type === "choose" ? [chosenOf(command)] : [];
    const prompt = promptOf(state, seat);
    const [first] = prompt?.choices ?? [];
    return first && !prompt?.mayPass ? [simplestAnswer(seat, first)] : [];
  });
  return answers.length > 0 ? { type: "gather", answers } : { type: "pass" };
}

export const live: LiveRules<State, Command, Fact> = {
  clocks: defaultClocks,
  wait,
  take,
  close,
  inPlay: (state, seat) => state.players[seat - 1]?.alive ?? false,
};
