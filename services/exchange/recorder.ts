import type { Game, Typed } from "../engine/contract.ts";
import { type Dice, seededDice } from "../engine/dice.ts";
import { eventLimit } from "../engine/history/capacity.ts";
import type { MatchEvent, RecordCommand } from "../engine/history/events.ts";
import { emptyRecord, type MatchRecord } from "../engine/history/record.ts";
import { submit } from "../engine/history/submit.ts";
import { extractTexts, type Texts } from "../engine/text.ts";
import type { Rejection } from "../errors/rejection.ts";
import type { ImportedMatch } from "../matches/bulk-store.ts";
import { fault, faultAt } from "./fault.ts";
import type { Encoding } from "./file/encodings.ts";

/** A file's match, played through the rules and ready to be told or stored. */
export interface RecordedMatch<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
> {
  readonly game: Game<State, Command, Fact>;
  readonly record: MatchRecord<State, Command, Fact>;
  readonly events: readonly MatchEvent[];
  readonly texts: Texts;
  readonly players: ImportedMatch["players"];
  /** The id of the match that the file was exported from. */
  readonly exportedFrom: string | null;
  /** What a file that is not Unicode was read as. */
  readonly encoding?: Encoding;
  /** A scenario: nobody played it, so it is told and never stored. */
  readonly imagined?: true;
}

function tooManyEvents(path: string | undefined): Rejection {
  const most = eventLimit.toLocaleString("en");
  const en = `A file may hold up to ${most} steps and notes, and this one has more.`;
  const zh = `一个文件最多记录 ${most} 个步骤和备注，这里已经超过了。`;
  return fault(path, "too-many-steps", en, zh);
}

/** Plays a match in memory, through the same `submit` as a live one, and keeps its log. */
export class MatchRecorder<State, Command extends Typed, Fact extends Typed> {
  record: MatchRecord<State, Command, Fact>;
  readonly events: MatchEvent<Command, Fact>[] = [];
  readonly texts: Record<string, string> = {};
  private readonly now = new Date().toISOString();
  private notes: string[] = [];

  /** `account` is the actor of every event, and so the match's judge. */
  constructor(
    private readonly game: Game<State, Command, Fact>,
    private readonly account: string,
    private readonly dice: Dice = seededDice(0),
  ) {
    this.record = emptyRecord(game);
  }

  get state(): State {
    return this.record.state;
  }

  /** Throws the rules' refusal, as a fault at `path`. */
  play(command: Command | RecordCommand<Command>, path?: string): void {
    this.submit(command, path);
    this.settleNotes(path);
  }

  /** A note for the step that is played next. */
  note(words: string): void {
    this.notes.push(words);
  }

  /** Puts the waiting notes on the latest step. */
  settleNotes(path?: string): void {
    const step = this.record.steps.at(-1);
    if (!step || this.notes.length === 0) return;
    this.submit({ type: "annotate", step: step.id, note: { text: this.notes.join("\n") } }, path);
    this.notes = [];
  }

  recorded(
    players: RecordedMatch["players"] = [],
    exportedFrom: string | null = null,
  ): RecordedMatch<State, Command, Fact> {
    const { game, record, events, texts } = this;
    return { game, record, events, texts, players, exportedFrom };
  }

  private submit(sent: Command | RecordCommand<Command>, path?: string): void {
    const id = `s${this.events.length + 1}`;
    const { command, texts } = extractTexts(sent, id);
    const sender = { actor: { account: this.account }, now: this.now, dice: this.dice };
    const decision = submit(this.game, this.record, { id, command }, sender);
    if (!decision.ok) {
      const { refusal } = decision;
      throw refusal.code === "log-full" ? tooManyEvents(path) : faultAt(path, refusal);
    }
    this.record = decision.record;
    this.events.push(decision.event);
    Object.assign(this.texts, texts);
  }
}
