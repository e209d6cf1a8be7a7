import type { Game, Seat, Typed } from "../contract.ts";
import { seatsUpTo } from "../contract.ts";
import type { Dice } from "../dice.ts";
import type { MatchEvent, Submission } from "../history/events.ts";
import { emptyRecord, type MatchRecord } from "../history/record.ts";
import { type Accepted, submit } from "../history/submit.ts";
import { submitAnswer } from "../live/answer.ts";
import { closingCommand } from "../live/clock.ts";
import { promptIdOf } from "../live/state.ts";
import { turnFor } from "../live/turn.ts";
import type { Refused } from "../refusal.ts";
import type { BotView } from "./bot.ts";
import { SeatKnowledge } from "./seat-knowledge.ts";
import { refusalError, Simulator, simulatedNow } from "./simulator.ts";

/** A table in memory that keeps the match's record, just as a room does. */
export class RecordingSimulator<
  State,
  Command extends Typed,
  Fact extends Typed,
  Prompt extends Typed,
> extends Simulator<State, Command, Fact, Prompt> {
  record: MatchRecord<State, Command, Fact>;
  /** The log, held answers and all. */
  readonly events: MatchEvent<Command, Fact>[] = [];
  readonly seats: readonly Seat[];
  private readonly seatKnowledge: SeatKnowledge<State, Command, Fact>;

  constructor(
    private readonly game: Game<State, Command, Fact, Prompt>,
    setUp: Command,
    protected readonly dice: Dice,
  ) {
    super();
    this.record = emptyRecord(game);
    this.seatKnowledge = new SeatKnowledge(game);
    this.lead({ type: "open", setUp, title: null, playedOn: null, kind: "friendly", players: [] });
    const { seats } = game.outline(this.record.state);
    this.seats = seatsUpTo(seats);
    const { clocks } = game.live;
    const settings = { judged: false, timed: true, clocks, pauses: false, standIns: false };
    this.lead({ type: "go-live", settings, bots: this.seats });
  }

  get length(): number {
    return this.record.length;
  }

  get isLive(): boolean {
    return this.record.live !== null;
  }

  viewOf(seat: Seat): BotView<State, Command, Fact, Prompt> | null {
    const { live, state } = this.record;
    if (!live || this.game.prompts(state, seat).length === 0) return null;
    const { askings, answers } = turnFor(this.game, state, live, seat);
    const [asking] = askings;
    if (!asking) return null;
    return { seat, knowledge: this.seatKnowledge.knownTo(seat), prompts: asking.prompts, answers };
  }

  answer(seat: Seat, command: Command): void {
    const { game, record, dice } = this;
    const prompt = record.live ? promptIdOf(record.live.window, seat) : "";
    const answer = { id: `s${record.length}`, prompt, command };
    this.take(
      command,
      submitAnswer(game, record, answer, { now: simulatedNow, dice, actor: { seat } }),
    );
  }

  protected endWait(): void {
    const { live, state } = this.record;
    if (live)
      this.lead(closingCommand(this.game, state, live, { now: simulatedNow, dice: this.dice }));
  }

  private lead(command: Submission<Command>["command"]): void {
    const { game, record, dice } = this;
    const submission = { id: `s${record.length}`, command };
    this.take(command, submit(game, record, submission, { now: simulatedNow, dice, actor: {} }));
  }

  private take(command: Typed, decision: Accepted<State, Command, Fact> | Refused): void {
    if (!decision.ok) throw refusalError(command, decision.refusal);
    const shown = this.record.steps.length;
    this.record = decision.record;
    this.events.push(decision.event);
    for (const { facts } of this.record.steps.slice(shown)) this.seatKnowledge.add(facts);
  }
}
