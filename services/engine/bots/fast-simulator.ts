import type { Context, Game, Seat, Typed } from "../contract.ts";
import { seatsUpTo } from "../contract.ts";
import type { Dice } from "../dice.ts";
import type { HeldAnswer, Wait } from "../live/rules.ts";
import { seenAnswers } from "../live/turn.ts";
import type { BotView } from "./bot.ts";
import { SeatKnowledge } from "./seat-knowledge.ts";
import { refusalError, Simulator, simulatedNow } from "./simulator.ts";

/** A step of a match, without its id, actor and time. */
export interface BareStep<Command = Typed, Fact = Typed> {
  readonly command: Command;
  readonly facts: readonly Fact[];
}

/** Plays the same match as a `RecordingSimulator` with the same dice, but keeps no log of it. */
export class FastSimulator<
  State,
  Command extends Typed,
  Fact extends Typed,
  Prompt extends Typed,
> extends Simulator<State, Command, Fact, Prompt> {
  readonly seats: readonly Seat[];
  /** The set-up is one event, and going live another. */
  length = 1;
  /** Those played since it started. */
  readonly steps: BareStep<Command, Fact>[] = [];
  private readonly seatKnowledge: SeatKnowledge<State, Command, Fact>;
  private readonly context: Context;
  private wait: Wait | null = null;
  private held: HeldAnswer<Command, Fact>[] = [];

  constructor(
    private readonly game: Game<State, Command, Fact, Prompt>,
    /** A set-up, or a match under way to go on with. */
    start: Command | SeatKnowledge<State, Command, Fact>,
    protected readonly dice: Dice,
  ) {
    super();
    this.seatKnowledge = start instanceof SeatKnowledge ? start : new SeatKnowledge(game);
    this.context = { now: simulatedNow, dice };
    if (start instanceof SeatKnowledge) this.wait = game.live.wait(this.state, game.live.clocks);
    else this.play(start);
    this.seats = seatsUpTo(game.outline(this.state).seats);
  }

  get state(): State {
    return this.seatKnowledge.state;
  }

  get facts(): Fact[] {
    return this.seatKnowledge.history.map(({ fact }) => fact);
  }

  get isLive(): boolean {
    return this.wait !== null || !this.game.outline(this.state).over;
  }

  viewOf(seat: Seat): BotView<State, Command, Fact, Prompt> | null {
    const { game, state, held } = this;
    const prompts = game.prompts(state, seat);
    if (prompts.length === 0 || held.some((it) => it.seat === seat && it.final)) return null;
    const answers = seenAnswers(game, state, held, seat);
    return { seat, knowledge: this.seatKnowledge.knownTo(seat), prompts, answers };
  }

  answer(seat: Seat, command: Command): void {
    const taken = this.game.live.take(this.state, seat, command, this.context);
    if (!taken.ok) throw refusalError(command, taken.refusal);
    if (taken.held) this.hold(taken.held);
    else this.play(taken.played ?? command);
  }

  protected endWait(): void {
    const { game, state, context } = this;
    const standing = this.held.filter(({ seat, command }) => {
      return game.live.take(state, seat, command, context).ok;
    });
    this.play(game.live.close(state, standing, this.dice));
  }

  private hold(answer: HeldAnswer<Command, Fact>): void {
    this.held = this.held.filter(({ seat }) => seat !== answer.seat);
    this.held.push(answer);
    this.length++;
  }

  private play(command: Command): void {
    const { game } = this;
    const decision = game.decide(this.state, command, this.context);
    if (!decision.ok) throw refusalError(command, decision.refusal);
    this.seatKnowledge.add(decision.facts);
    this.steps.push({ command, facts: decision.facts });
    this.length++;
    const wait = game.live.wait(this.state, game.live.clocks);
    if (wait?.key !== this.wait?.key) this.held = [];
    this.wait = wait;
  }
}
