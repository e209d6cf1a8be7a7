import type { Bot, BotView } from "../../../engine/bots/bot.ts";
import type { Seat } from "../../../engine/contract.ts";
import { type Dice, drawOne } from "../../../engine/dice.ts";
import type { Command } from "../rules/commands.ts";
import type { Fact } from "../rules/facts.ts";
import type { Prompt } from "../rules/prompts.ts";
import type { State } from "../rules/state.ts";
import { type Beliefs, beliefsFrom, publicBeliefsFrom, withNoise } from "./beliefs.ts";
import { tacticsOnBoard } from "./roles/index.ts";
import { sharedDice } from "./shared-dice.ts";

export type WerewolfBot = Bot<State, Command, Fact, Prompt>;
type WerewolfView = BotView<State, Command, Fact, Prompt>;

/** Scores this close are a tie. */
const tieMargin = 0.005;

/** One bot, for the length of one answer. */
export class BotContext {
  readonly seat: Seat;
  /** What its seat has seen, and no more. */
  readonly state: State;
  /** The other seats that it must do no harm, such as its lover. */
  readonly spared: readonly Seat[];
  private own?: Beliefs;
  private common?: Beliefs;

  constructor(
    readonly view: WerewolfView,
    readonly dice: Dice,
  ) {
    this.seat = view.seat;
    this.state = view.knowledge;
    this.spared = tacticsOnBoard(this.state)
      .flatMap(({ spares }) => spares?.(this.state) ?? [])
      .filter((seat) => seat !== this.seat);
  }

  get beliefs(): Beliefs {
    this.own ??= withNoise(beliefsFrom(this.state, this.seat), this.view.tableSeed);
    return this.own;
  }

  get publicBeliefs(): Beliefs {
    this.common ??= withNoise(publicBeliefsFrom(this.state), this.view.tableSeed);
    return this.common;
  }

  /** The same at every seat until the next death or vote, which keeps ballots from scattering. */
  get tableDice(): Dice {
    const { round, deaths, election, votes } = this.state;
    const out = deaths.map(({ seat }) => seat);
    const { tableSeed = [] } = this.view;
    return sharedDice([tableSeed, round, votes.length, out, election.candidates].flat());
  }

  unspared(seats: readonly Seat[]): Seat[] {
    return seats.filter((seat) => !this.spared.includes(seat));
  }

  chance(percent: number): boolean {
    return this.dice(100) < percent;
  }

  /** The seat with the highest score, other than its own. Null if there is no other. */
  best(seats: readonly Seat[], score: (seat: Seat) => number, dice: Dice = this.dice): Seat | null {
    const others = seats.filter((seat) => seat !== this.seat);
    const scores = others.map(score);
    const top = Math.max(...scores);
    const leaders = others.filter((_, index) => (scores[index] ?? 0) >= top - tieMargin);
    return drawOne(leaders, dice) ?? null;
  }

  /** The likeliest wolf, if it is at least this likely. */
  suspect(seats: readonly Seat[], least = 0): Seat | null {
    const seat = this.best(seats, this.beliefs.suspicion, this.tableDice);
    return seat !== null && this.beliefs.suspicion(seat) >= least ? seat : null;
  }

  trusted(seats: readonly Seat[]): Seat | null {
    return this.best(seats, (seat) => -this.beliefs.suspicion(seat));
  }
}
