import type { Context, Game, Seat, Typed } from "../contract.ts";
import type { Dice } from "../dice.ts";
import { seatsUpTo } from "../seats.ts";
import type { SeatView } from "./bot.ts";
import { MemoryTable, now, refused } from "./memory-table.ts";
import type { Held, Wait } from "./rules.ts";
import { seenAnswers } from "./turn.ts";
import { Witnesses } from "./witnesses.ts";

/** A step of a match, without its id, actor and time. */
export interface Played<Command = Typed, Fact = Typed> {
  readonly command: Command;
  readonly facts: readonly Fact[];
}

/** Plays the same match as a `BotTable` with the same dice, but keeps no log of it. */
export class QuickTable<
  State,
  Command extends Typed,
  Fact extends Typed,
  Prompt extends Typed,
> extends MemoryTable<State, Command, Fact, Prompt> {
  readonly seats: readonly Seat[];
  /** The set-up is one event, and going live another. */
  length = 1;
  /** Those played at this table. */
  readonly steps: Played<Command, Fact>[] = [];
  private readonly witnesses: Witnesses<State, Command, Fact>;
  private readonly context: Context;
  private wait: Wait | null = null;
  private held: Held<Command, Fact>[] = [];

  constructor(
    private readonly game: Game<State, Command, Fact, Prompt>,
    /** A set-up, or a match under way to go on with. */
    start: Command | Witnesses<State, Command, Fact>,
    protected readonly dice: Dice,
  ) {
    super();
    this.witnesses = start instanceof Witnesses ? start : new Witnesses(game);
    this.context = { now, dice };
    if (start instanceof Witnesses) this.wait = game.live.wait(this.state, game.live.clocks);
    else this.play(start);
    this.seats = seatsUpTo(game.outline(this.state).seats);
  }

  get state(): State {
    return this.witnesses.state;
  }

  get facts(): Fact[] {
    return this.witnesses.history.map(({ fact }) => fact);
  }

  get isLive(): boolean {
    return this.wait !== null || !this.game.outline(this.state).over;
  }

  viewOf(seat: Seat): SeatView<State, Command, Fact, Prompt> | null {
    const { game, state, held } = this;
    const prompts = game.prompts(state, seat);
    if (prompts.length === 0 || held.some((it) => it.seat === seat && it.final)) return null;
    const answers = seenAnswers(game, state, held, seat);
    return { seat, knowledge: this.witnesses.knownTo(seat), prompts, answers };
  }

  answer(seat: Seat, command: Command): void {
    const taken = this.game.live.take(this.state, seat, command, this.context);
    if (!taken.ok) throw refused(command, taken.refusal);
    if (taken.held) this.hold(taken.held);
    else this.play(command);
  }

  protected endWait(): void {
    const { game, state, context } = this;
    const standing = this.held.filter(({ seat, command }) => {
      return game.live.take(state, seat, command, context).ok;
    });
    this.play(game.live.close(state, standing, this.dice));
  }

  private hold(answer: Held<Command, Fact>): void {
    this.held = this.held.filter(({ seat }) => seat !== answer.seat);
    this.held.push(answer);
    this.length++;
  }

  private play(command: Command): void {
    const { game } = this;
    const decision = game.decide(this.state, command, this.context);
    if (!decision.ok) throw refused(command, decision.refusal);
    this.witnesses.add(decision.facts);
    this.steps.push({ command, facts: decision.facts });
    this.length++;
    const wait = game.live.wait(this.state, game.live.clocks);
    if (wait?.key !== this.wait?.key) this.held = [];
    this.wait = wait;
  }
}
