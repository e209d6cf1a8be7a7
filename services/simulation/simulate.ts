import type { Bot } from "../engine/bots/bot.ts";
import { FastSimulator } from "../engine/bots/fast-simulator.ts";
import type { Game, Typed } from "../engine/contract.ts";
import { seededDice } from "../engine/dice.ts";
import type { Wording } from "../engine/wording.ts";

/** A table that is asked for by name, and not by its size. */
export interface NamedBoard<Command extends Typed = Typed> {
  readonly id: string;
  readonly name: Wording;
  readonly seats: number;
  readonly setUp: Command;
  /** The results that the rules can reach on it. */
  readonly winners: readonly string[];
}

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
  readonly boards?: readonly NamedBoard<Command>[];
  /** From the truth, or from what any seat knows. */
  winnerOf(state: State): string | undefined;
}

export interface SimulationPlan {
  readonly matches: number;
  readonly seats: number;
  readonly seed: number;
  /** Without it, the game's usual table of that size. */
  readonly board?: NamedBoard;
}

export interface SimulationTally {
  readonly matches: number;
  finished: number;
  readonly wins: Record<string, number>;
  commands: number;
}

export function setUpOf(simulation: GameSimulation, { board, seats }: SimulationPlan): Typed {
  return board?.setUp ?? simulation.setUpFor(seats);
}

export function emptyTally(
  simulation: GameSimulation,
  { board, matches }: SimulationPlan,
): SimulationTally {
  const { winners } = board ?? simulation;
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
export function simulate(simulation: GameSimulation, plan: SimulationPlan): SimulationTally {
  const dice = seededDice(plan.seed);
  const setUp = setUpOf(simulation, plan);
  const tally = emptyTally(simulation, plan);
  for (let played = 0; played < plan.matches; played++) {
    const table = new FastSimulator(simulation.game, setUp, dice).playOut(() => simulation.bot);
    countResult(tally, simulation.winnerOf(table.state));
    tally.commands += table.length;
  }
  return tally;
}
