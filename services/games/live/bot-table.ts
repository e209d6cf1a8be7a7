import type { Game, Seat, Typed } from "../contract.ts";
import type { Dice } from "../dice.ts";
import type { Submission } from "../record/events.ts";
import { viewSteps } from "../record/feed.ts";
import { emptyRecord, type MatchRecord } from "../record/record.ts";
import { type Accepted, submit } from "../record/submit.ts";
import type { Refused } from "../refusal.ts";
import { submitAnswer } from "./answer.ts";
import type { Bot, SeatView } from "./bot.ts";
import { closingCommand } from "./clock.ts";
import { promptIdOf } from "./state.ts";
import { turnFor } from "./turn.ts";

/** With no pauses, no time passes. */
const now = new Date(0).toISOString();

/** Far more than any match takes that the rules can end. */
const mostEvents = 5_000;

/** A live match in memory: the rules of a room, with no clock, socket or database. */
export class BotTable<State, Command extends Typed, Fact extends Typed, Prompt extends Typed> {
  record: MatchRecord<State, Command, Fact>;
  readonly seats: readonly Seat[];
  private readonly knowledge = new Map<Seat, State>();

  constructor(
    private readonly game: Game<State, Command, Fact, Prompt>,
    setUp: Command,
    private readonly dice: Dice,
  ) {
    this.record = emptyRecord(game);
    this.lead({ type: "open", setUp, title: null, playedOn: null, kind: "friendly", players: [] });
    const { steps, state } = this.record;
    this.seats = Array.from({ length: game.outline(state).seats }, (_, index) => index + 1);
    this.show(steps, game.initialState);
    const { clocks } = game.live;
    const settings = { judged: false, timed: true, clocks, pauses: false, standIns: false };
    this.lead({ type: "go-live", settings, bots: this.seats });
  }

  /** Null if the seat has nothing to answer. */
  viewOf(seat: Seat): SeatView<State, Command, Fact, Prompt> | null {
    const { live, state } = this.record;
    if (!live) return null;
    const { askings, answers } = turnFor(this.game, state, live, seat);
    const [asking] = askings;
    return asking
      ? { seat, knowledge: this.knownTo(seat), prompts: asking.prompts, answers }
      : null;
  }

  /** Throws if the rules refuse it. */
  answer(seat: Seat, command: Command): void {
    const { game, record, dice } = this;
    const prompt = record.live ? promptIdOf(record.live.window, seat) : "";
    const answer = { id: `s${record.length}`, prompt, command };
    this.take(command, submitAnswer(game, record, answer, { now, dice, actor: { seat } }));
  }

  /** Asks the seats until none has more to do, and then ends the wait. */
  playWait(botAt: (seat: Seat) => Bot<State, Command, Fact, Prompt>): void {
    for (let quiet = 0, index = 0; quiet < this.seats.length; ) {
      const seat = (index % this.seats.length) + 1;
      const view = this.viewOf(seat);
      const command = view && botAt(seat).answer(view, this.dice);
      if (command) this.answer(seat, command);
      else index++;
      quiet = command ? 0 : quiet + 1;
    }
    const { live, state } = this.record;
    if (live) this.lead(closingCommand(this.game, state, live, { now, dice: this.dice }));
  }

  playOut(botAt: (seat: Seat) => Bot<State, Command, Fact, Prompt>): this {
    while (this.record.live && this.record.length < mostEvents) this.playWait(botAt);
    return this;
  }

  private knownTo(seat: Seat): State {
    return this.knowledge.get(seat) ?? this.game.initialState;
  }

  private lead(command: Submission<Command>["command"]): void {
    const { game, record, dice } = this;
    const submission = { id: `s${record.length}`, command };
    this.take(command, submit(game, record, submission, { now, dice, actor: {} }));
  }

  private take(command: Typed, decision: Accepted<State, Command, Fact> | Refused): void {
    if (!decision.ok) {
      throw new Error(`${JSON.stringify(command)} was refused: ${decision.refusal.message.en}`);
    }
    const { steps, state } = this.record;
    this.record = decision.record;
    if (steps.length > 0) this.show(this.record.steps.slice(steps.length), state);
  }

  private show(steps: MatchRecord<State, Command, Fact>["steps"], before: State): void {
    if (steps.length === 0) return;
    for (const seat of this.seats) {
      const seen = viewSteps(this.game, steps, seat, before).flat();
      const known = seen.reduce((sum, fact) => this.game.observe(sum, fact), this.knownTo(seat));
      this.knowledge.set(seat, known);
    }
  }
}
