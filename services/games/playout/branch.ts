import { evolveAll, type Typed } from "../contract.ts";
import { type Dice, seededDice } from "../dice.ts";
import { now } from "../live/memory-table.ts";
import type { Played } from "../live/quick-table.ts";
import { type Refused, refuse } from "../refusal.ts";
import type { Analyst, History } from "./analyst.ts";
import { Position } from "./position.ts";

/** Another way that a match could have gone. This is all of it: nothing is stored. */
export interface Branch<Command = Typed> {
  /** How many of the match's steps it shares. */
  readonly at: number;
  /** For shuffling what nobody had seen. */
  readonly seed: number;
  /** A move is one tap's commands, the bots' included, each with its draws written in. */
  readonly moves: readonly (readonly Command[])[];
}

/** A branch as far as it has been played. */
export class Line<State, Command extends Typed, Fact extends Typed, Prompt extends Typed> {
  private constructor(
    private readonly analyst: Analyst<State, Command, Fact, Prompt>,
    /** The facts that it shares with the match. */
    readonly trunk: readonly Fact[],
    readonly steps: readonly Played<Command, Fact>[],
    readonly state: State,
  ) {}

  /** Where it leaves the match. */
  static from<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>(
    analyst: Analyst<State, Command, Fact, Prompt>,
    history: History<Fact>,
    { at, seed }: Pick<Branch, "at" | "seed">,
  ): Line<State, Command, Fact, Prompt> {
    const { game, reshuffle } = analyst;
    const fold = (facts: readonly Fact[]): State => evolveAll(game, game.initialState, facts);
    const shared = analyst.playable(history).slice(0, at).flat();
    const trunk = reshuffle?.(shared, fold(shared), seededDice(seed)) ?? shared;
    return new Line(analyst, trunk, [], fold(trunk));
  }

  get facts(): Fact[] {
    return [...this.trunk, ...this.steps.flatMap(({ facts }) => facts)];
  }

  get position(): Position<State, Command, Fact, Prompt> {
    return new Position(this.analyst, this.facts);
  }

  /** The line after these commands, or the first refusal. */
  play(
    commands: readonly Command[],
    dice: Dice,
  ): { readonly ok: true; readonly line: Line<State, Command, Fact, Prompt> } | Refused {
    const { game } = this.analyst;
    const steps = [...this.steps];
    let { state } = this;
    for (const command of commands) {
      const decision = game.decide(state, command, { now, dice });
      if (!decision.ok) return refuse(decision.refusal);
      steps.push({ command: game.pin(command, decision.facts), facts: decision.facts });
      state = evolveAll(game, state, decision.facts);
    }
    return { ok: true, line: new Line(this.analyst, this.trunk, steps, state) };
  }

  /** The line after bots have played up to the first step that satisfies `enough`, or to the end. */
  playBots(
    enough: (state: State, step: Played<Command, Fact>) => boolean,
    dice: Dice,
  ): Line<State, Command, Fact, Prompt> {
    const { game, bot } = this.analyst;
    const steps = [...this.steps];
    let { state } = this;
    // A table cannot be stopped between two answers, so it plays to the end and the rest is dropped.
    for (const { command, facts } of this.position.table(dice).playOut(() => bot).steps) {
      const step = { command: game.pin(command, facts), facts };
      steps.push(step);
      state = evolveAll(game, state, facts);
      if (enough(state, step)) break;
    }
    return new Line(this.analyst, this.trunk, steps, state);
  }
}

/** The least and the most steps that a branch may share. Null if no play was recorded. */
export function forkRange<State, Command extends Typed, Fact extends Typed>(
  { game, canFork, playable }: Analyst<State, Command, Fact>,
  history: History<Fact>,
): { least: number; most: number } | null {
  let state = game.initialState;
  const forks = playable(history).flatMap((facts, index) => {
    state = evolveAll(game, state, facts);
    return canFork(state) && !game.outline(state).over ? index + 1 : [];
  });
  const [least, most] = [forks[0], forks.at(-1)];
  return least === undefined || most === undefined ? null : { least, most };
}
