import type { Bot } from "../engine/bots/bot.ts";
import { FastSimulator } from "../engine/bots/fast-simulator.ts";
import type { Game, Typed } from "../engine/contract.ts";
import { seededDice } from "../engine/dice.ts";

/** All that a simulation needs to know of a game. */
export interface GameSimulation<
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

export interface SimulationPlan {
  readonly matches: number;
  readonly seats: number;
  readonly seed: number;
}

export interface SimulationTally {
  readonly matches: number;
  finished: number;
  readonly wins: Record<string, number>;
  commands: number;
}

export function emptyTally({ winners }: GameSimulation, matches: number): SimulationTally {
  const wins = Object.fromEntries(winners.map((winner) => [winner, 0]));
  return { matches, finished: 0, wins, commands: 0 };
}

/** A match that was cut short, or ended by someone's ruling, is not finished. */
export function countResult(tally: SimulationTally, winner = ""): void {
  const wins = tally.wins[winner];
  if (wins === undefined) return;
  tally.wins[winner] = wins + 1;
  tally.finished++;
}

/** The same seed gives the same matches. */
export function simulate(
  simulation: GameSimulation,
  { matches, seats, seed }: SimulationPlan,
): SimulationTally {
  const dice = seededDice(seed);
  const setUp = simulation.setUpFor(seats);
  const tally = emptyTally(simulation, matches);
  for (let played = 0; played < matches; played++) {
    const table = new FastSimulator(simulation.game, setUp, dice).playOut(() => simulation.bot);
    countResult(tally, simulation.winnerOf(table.state));
    tally.commands += table.length;
  }
  return tally;
}
