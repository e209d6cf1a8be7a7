import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Branch } from "../../../../../services/engine/playout/branch.ts";
import { chosenOf } from "../../../../../services/games/sanguosha/rules/answers.ts";
import type { Command } from "../../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../../services/games/sanguosha/rules/facts.ts";
import {
  type Prompt,
  promptOf,
  promptsIn,
} from "../../../../../services/games/sanguosha/rules/prompts.ts";
import { isAlive } from "../../../../../services/games/sanguosha/rules/seats.ts";
import type { State } from "../../../../../services/games/sanguosha/rules/state.ts";
import { freshDice } from "../../../../shared/fresh-dice.ts";

type CardBranch = Branch<State, Command, Fact, Prompt>;

/** At a real table the others are asked too, so that nobody learns who holds what. */
export function seatsWithChoices(state: State): Seat[] {
  return promptsIn(state).flatMap(({ seat, choices }) => (choices.length > 0 ? seat : []));
}

/** The one step that all these seats' answers make. */
export function gathered(commands: readonly (Command | null)[]): Command {
  const answers = commands.flatMap((it) => (it?.type === "choose" ? chosenOf(it) : []));
  return answers.length > 0 ? { type: "gather", answers } : { type: "pass" };
}

/** Plays on to the next choice of `own`, or with null, of any seat. It stops too if `own` dies. */
export function toNextChoice(branch: CardBranch, own: Seat | null): CardBranch {
  const isStop = (state: State): boolean => {
    if (state.ending) return true;
    if (own === null || !isAlive(state, own)) return seatsWithChoices(state).length > 0;
    return (promptOf(state, own)?.choices.length ?? 0) > 0;
  };
  return isStop(branch.state) ? branch : branch.playBots(isStop, freshDice);
}
