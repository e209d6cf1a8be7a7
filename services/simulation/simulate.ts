import type { Bot } from "../engine/bots/bot.ts";
import { FastSimulator } from "../engine/bots/fast-simulator.ts";
import type { Game, Typed } from "../engine/contract.ts";
import { seededDice } from "../engine/dice.ts";

/** All that a simulation needs to know of a game. */
export interface Simulated<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
  Prompt extends Typed = Typed,
> {
  readonly game: Game<State, Command, Fact, Prompt>;
  readonly bot: Bot<State, Command, Fact, Prompt>;
  readonly seats: { readonly least: number; readonly most: number; readonly usual: number };
  /** The results that the rules can reach. */
  readonly winners: readonly string[];
  setUpFor(seats: number): Command;
  /** From the truth, or from what any seat knows. */
  winnerOf(state: State): string | undefined;
}

export interface Plan {
  readonly matches: number;
  readonly seats: number;
  readonly seed: number;
}

export interface Tally {
  readonly matches: number;
  finished: number;
  readonly wins: Record<string, number>;
  commands: number;
}

export function emptyTally({ winners }: Simulated, matches: number): Tally {
  const wins = Object.fromEntries(winners.map((winner) => [winner, 0]));
  return { matches, finished: 0, wins, commands: 0 };
}

/** A match that was cut short, or ended by someone's ruling, is not finished. */
export function countResult(tally: Tally, winner = ""): void {
  const wins = tally.wins[winner];
  if (wins === undefined) return;
  tally.wins[winner] = wins + 1;
  tally.finished++;
}

/** The same seed gives the same matches. */
export function simulate(simulated: Simulated, { matches, seats, seed }: Plan): Tally {
  const dice = seededDice(seed);
  const setUp = simulated.setUpFor(seats);
  const tally = emptyTally(simulated, matches);
  for (let played = 0; played < matches; played++) {
    const table = new FastSimulator(simulated.game, setUp, dice).playOut(() => simulated.bot);
    countResult(tally, simulated.winnerOf(table.state));
    tally.commands += table.length;
  }
  return tally;
}
