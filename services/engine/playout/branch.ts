import type { BareStep } from "../bots/fast-simulator.ts";
import { simulatedNow } from "../bots/simulator.ts";
import { evolveAll, type Seat, type Typed } from "../contract.ts";
import { type Dice, seededDice } from "../dice.ts";
import type { Refused } from "../refusal.ts";
import type { FactsByStep, PlayoutRules } from "./rules.ts";
import { PlayoutStart } from "./start.ts";

/** Where a branch leaves its match. */
export interface Fork {
  /** How many of the match's steps it shares. */
  readonly at: number;
  /** For shuffling what nobody had seen. */
  readonly seed: number;
}

/** Another way that a match could have gone. Each step's command has its draws written in. */
export class Branch<State, Command extends Typed, Fact extends Typed, Prompt extends Typed> {
  private constructor(
    readonly playoutRules: PlayoutRules<State, Command, Fact, Prompt>,
    /** The facts that it shares with the match. */
    readonly trunk: readonly Fact[],
    readonly steps: readonly BareStep<Command, Fact>[],
    readonly state: State,
  ) {}

  static from<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>(
    playoutRules: PlayoutRules<State, Command, Fact, Prompt>,
    factsByStep: FactsByStep<Fact>,
    { at, seed }: Fork,
  ): Branch<State, Command, Fact, Prompt> {
    const { game, reshuffle } = playoutRules;
    const fold = (facts: readonly Fact[]): State => evolveAll(game, game.initialState, facts);
    const shared = playoutRules.playable(factsByStep).slice(0, at).flat();
    const trunk = reshuffle?.(shared, fold(shared), seededDice(seed)) ?? shared;
    return new Branch(playoutRules, trunk, [], fold(trunk));
  }

  get facts(): Fact[] {
    return [...this.trunk, ...this.steps.flatMap(({ facts }) => facts)];
  }

  get position(): PlayoutStart<State, Command, Fact, Prompt> {
    return new PlayoutStart(this.playoutRules, this.facts);
  }

  /** The branch after these commands, or the first refusal. */
  play(
    commands: readonly Command[],
    dice: Dice,
  ): { readonly ok: true; readonly branch: Branch<State, Command, Fact, Prompt> } | Refused {
    const { game } = this.playoutRules;
    const steps = [...this.steps];
    let { state } = this;
    for (const command of commands) {
      const decision = game.decide(state, command, { now: simulatedNow, dice });
      if (!decision.ok) return decision;
      steps.push({ command: game.withDraws(command, decision.facts), facts: decision.facts });
      state = evolveAll(game, state, decision.facts);
    }
    return { ok: true, branch: new Branch(this.playoutRules, this.trunk, steps, state) };
  }

  /** What a bot in this seat would answer now. */
  botAnswer(seat: Seat, dice: Dice): Command | null {
    const view = this.position.simulator(dice).viewOf(seat);
    return view && this.playoutRules.bot.answer(view, dice);
  }

  /** The branch after bots have played up to the first step that satisfies `enough`, or to the end. */
  playBots(
    enough: (state: State, facts: readonly Fact[]) => boolean,
    dice: Dice,
  ): Branch<State, Command, Fact, Prompt> {
    const { game } = this.playoutRules;
    const steps = [...this.steps];
    let { state } = this;
    // A simulator cannot stop between two answers, so it plays to the end and the rest is dropped.
    for (const { command, facts } of this.position.playOn(dice).steps) {
      steps.push({ command: game.withDraws(command, facts), facts });
      state = evolveAll(game, state, facts);
      if (enough(state, facts)) break;
    }
    return new Branch(this.playoutRules, this.trunk, steps, state);
  }
}

/** The least and the most steps that a branch may share. Null if no play was recorded. */
export function forkRange<State, Command extends Typed, Fact extends Typed>(
  { game, canFork, playable }: PlayoutRules<State, Command, Fact>,
  factsByStep: FactsByStep<Fact>,
): { least: number; most: number } | null {
  let state = game.initialState;
  const forks = playable(factsByStep).flatMap((facts, index) => {
    state = evolveAll(game, state, facts);
    return canFork(state) && !game.outline(state).over ? index + 1 : [];
  });
  const [least, most] = [forks[0], forks.at(-1)];
  return least === undefined || most === undefined ? null : { least, most };
}
