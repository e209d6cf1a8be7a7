import { useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Command } from "../../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../../services/games/sanguosha/rules/facts.ts";
import type {
  ChoosePrompt,
  Prompt,
} from "../../../../../services/games/sanguosha/rules/prompts.ts";
import { promptsIn } from "../../../../../services/games/sanguosha/rules/prompts.ts";
import type { State } from "../../../../../services/games/sanguosha/rules/state.ts";
import type { Branching } from "../../../../features/coach/branch/use-branching.ts";
import { freshDice } from "../../../../shared/fresh-dice.ts";
import { gathered, seatsWithChoices, toNextChoice } from "./answering.ts";

export interface ManualPlay {
  /** The seat that is played by hand while bots play the rest. Null plays them all by hand. */
  readonly own: Seat | null;
  setOwn(seat: Seat | null): void;
  readonly prompt: ChoosePrompt | null;
  answer(seat: Seat, command: Command): void;
}

/** Whose question is shown. Where several seats are asked at once, they answer one by one. */
export function useManualPlay(branching: Branching<State, Command, Fact, Prompt>): ManualPlay {
  const { branch, question, play } = branching;
  const prompts = promptsIn(branch.state);
  const choosers = seatsWithChoices(branch.state);
  const [own, setOwn] = useState(choosers[0] ?? prompts[0]?.seat ?? null);
  const [kept, keep] = useState({ question, given: new Map<Seat, Command>() });
  const given = kept.question === question ? kept.given : new Map<Seat, Command>();
  const waiting = choosers.filter((seat) => !given.has(seat));
  const asked = waiting.find((seat) => seat === own) ?? waiting[0];

  function answer(seat: Seat, command: Command): void {
    const others = waiting.filter((other) => other !== seat);
    if (own === null && others.length > 0) {
      keep({ question, given: new Map(given).set(seat, command) });
      return;
    }
    const bots = others.map((other) => branch.botAnswer(other, freshDice));
    keep({ question, given: new Map() });
    play(gathered([...given.values(), command, ...bots]), (next) => toNextChoice(next, own));
  }

  const prompt = prompts.find(({ seat }) => seat === asked) ?? prompts[0] ?? null;
  return { own, setOwn, prompt, answer };
}
