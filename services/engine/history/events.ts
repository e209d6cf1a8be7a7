import type { Seat, Typed } from "../contract.ts";
import { type LiveCommand, type LiveFact, liveCommandTypes } from "../live/events.ts";
import type { Text } from "../text.ts";
import type { GiveFoul, GivenFoul, WithdrawFoul } from "./fouls.ts";
import type { BareResult, GivenResult } from "./result-only.ts";

export const matchKinds = ["official", "friendly", "void"] as const;
export type MatchKind = (typeof matchKinds)[number];

/** An account, a seat, or with both, the judge on a seat's behalf. With neither, the server. */
export interface Actor {
  readonly account?: string;
  readonly seat?: Seat;
}

export interface Seating {
  readonly seat: Seat;
  /** A player's id, or null for an unnamed seat. */
  readonly player: string | null;
}

/** One move of the game itself. It has the id of the command that first made it. */
export interface Step<Command = Typed, Fact = Typed> {
  readonly id: string;
  readonly actor: Actor;
  readonly at: string;
  readonly command: Command;
  readonly facts: readonly Fact[];
}

/** Puts `commands` in the place of a step: none removes it, and a second one is an insertion. */
export interface Edit<Command = Typed> {
  readonly step: string;
  readonly commands: readonly Command[];
}

export interface Open<Command = Typed> {
  readonly type: "open";
  readonly setUp: Command;
  readonly title: Text | null;
  /** A calendar date, `2026-03-06`, or null if nobody knows. */
  readonly playedOn: string | null;
  readonly kind: MatchKind;
  readonly players: readonly Seating[];
  /** For a match that bots played in elsewhere. Live play marks its own. */
  readonly bots?: true;
}

/** Opens a match that has no steps, and is over at once. */
export interface OpenResult extends Pick<Open, "title" | "playedOn" | "kind" | "players"> {
  readonly type: "open-result";
  readonly result: GivenResult;
}

export interface CorrectResult {
  readonly type: "correct-result";
  readonly result: GivenResult;
  readonly reason?: Text;
}

export interface Correct<Command = Typed> {
  readonly type: "correct";
  readonly edits: readonly Edit<Command>[];
  /** How many later steps the judge has agreed to lose. */
  readonly dropping: number;
  readonly reason?: Text;
}

/** Writes into a finished match something that was said and not noted, such as a claim. */
export interface AddRemark<Command = Typed> {
  readonly type: "add-remark";
  /** The id of the step that it came before. */
  readonly before: string;
  readonly command: Command;
}

export interface RemoveRemark {
  readonly type: "remove-remark";
  readonly step: string;
}

/** Commands about the record of a match, the same in every game. */
export type RecordCommand<Command = Typed> =
  | Open<Command>
  | OpenResult
  | Correct<Command>
  | CorrectResult
  | AddRemark<Command>
  | RemoveRemark
  | GiveFoul
  | WithdrawFoul
  | { readonly type: "undo" }
  | { readonly type: "annotate"; readonly step: string; readonly note: Text | null }
  | { readonly type: "reseat"; readonly players: readonly Seating[] }
  | { readonly type: "describe"; readonly title: Text | null; readonly playedOn: string | null }
  | { readonly type: "classify"; readonly kind: MatchKind }
  | { readonly type: "take-over" }
  | LiveCommand<Command>;

export type RecordFact<Command = Typed, Fact = Typed> =
  | { readonly type: "opened"; readonly step: Step<Command, Fact>; readonly bots?: true }
  | { readonly type: "reported"; readonly result: BareResult }
  | { readonly type: "described"; readonly title: Text | null; readonly playedOn: string | null }
  | { readonly type: "classified"; readonly kind: MatchKind }
  | { readonly type: "seated"; readonly players: readonly Seating[] }
  | { readonly type: "judge-appointed"; readonly judge: Actor }
  | { readonly type: "annotated"; readonly step: string; readonly note: Text | null }
  | { readonly type: "remark-added"; readonly before: string; readonly step: Step<Command, Fact> }
  | { readonly type: "remark-removed"; readonly step: string }
  | { readonly type: "foul-given"; readonly foul: GivenFoul }
  | { readonly type: "foul-withdrawn"; readonly foul: string }
  /** Takes back the event with this id: the latest step or correction that still stands. */
  | { readonly type: "retracted"; readonly event: string }
  /** Replaces every step from the one with the id `from`. */
  | {
      readonly type: "corrected";
      readonly from: string;
      readonly steps: readonly Step<Command, Fact>[];
      readonly dropped: readonly string[];
    }
  | LiveFact<Command, Fact>;

export type RecordEvent<Command = Typed, Fact = Typed> = Step<
  RecordCommand<Command>,
  RecordFact<Command, Fact>
>;

/** One row of the log: an accepted command with its facts, actor and time. */
export type MatchEvent<Command = Typed, Fact = Typed> =
  Step<Command, Fact> | RecordEvent<Command, Fact>;

/** A command as it is sent. */
export interface Submission<Command = Typed> {
  /** Made by the sender, and unique within the match: a resend is applied once. */
  readonly id: string;
  /** The id of the prompts being answered. If the match has moved on since, it is refused. */
  readonly prompt?: string;
  readonly command: Command | RecordCommand<Command>;
}

const recordCommandTypes: ReadonlySet<string> = new Set<RecordCommand["type"]>([
  "open",
  "open-result",
  "correct",
  "correct-result",
  "add-remark",
  "remove-remark",
  "undo",
  "annotate",
  "give-foul",
  "withdraw-foul",
  "reseat",
  "describe",
  "classify",
  "take-over",
  ...liveCommandTypes,
]);

export function isRecordCommand<Command extends Typed>(
  command: Command | RecordCommand<Command>,
): command is RecordCommand<Command> {
  return recordCommandTypes.has(command.type);
}

export function isResultCommand<Command extends Typed>(
  command: Command | RecordCommand<Command>,
): command is OpenResult | CorrectResult {
  return command.type === "open-result" || command.type === "correct-result";
}

/** Whether it is one of the two commands that a log can start with. */
export function isOpening<Command extends Typed>(
  command: Command | RecordCommand<Command>,
): command is Open<Command> | OpenResult {
  return command.type === "open" || command.type === "open-result";
}

export function isRecordEvent<Command extends Typed, Fact>(
  event: MatchEvent<Command, Fact>,
): event is RecordEvent<Command, Fact> {
  return recordCommandTypes.has(event.command.type);
}
