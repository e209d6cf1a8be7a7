import { useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Branch } from "../../../../../services/engine/playout/branch.ts";
import { chosenOf } from "../../../../../services/games/sanguosha/rules/answers.ts";
import type { Command } from "../../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../../services/games/sanguosha/rules/facts.ts";
import {
  type ChoosePrompt,
  type Prompt,
  promptOf,
  promptsIn,
} from "../../../../../services/games/sanguosha/rules/prompts.ts";
import { isAlive } from "../../../../../services/games/sanguosha/rules/seats.ts";
import type { State } from "../../../../../services/games/sanguosha/rules/state.ts";
import type { Branching } from "../../../../features/coach/branch/use-branching.ts";
import { freshDice } from "../../../../shared/fresh-dice.ts";

type CardBranch = Branch<State, Command, Fact, Prompt>;

/** At a real table the others are asked too, so that nobody learns who holds what. */
export function seatsWithChoices(state: State): Seat[] {
  return promptsIn(state).flatMap(({ seat, choices }) => (choices.length > 0 ? seat : []));
}

/** The one step that all these seats' answers make. */
function gathered(commands: readonly (Command | null)[]): Command {
  const answers = commands.flatMap((it) => (it?.type === "choose" ? chosenOf(it) : []));
  return answers.length > 0 ? { type: "gather", answers } : { type: "pass" };
}

/** Plays on to the next choice of `own`, or with null, of any seat. It stops too if `own` dies. */
function toNextChoice(branch: CardBranch, own: Seat | null): CardBranch {
  const isStop = (state: State): boolean => {
    if (state.ending) return true;
    if (own === null || !isAlive(state, own)) return seatsWithChoices(state).length > 0;
    return (promptOf(state, own)?.choices.length ?? 0) > 0;
  };
  return isStop(branch.state) ? branch : branch.playBots(isStop, freshDice);
}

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
