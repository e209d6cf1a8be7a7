import type { GameReader, Seat, Typed } from "../../../../services/engine/contract.ts";
import {
  isRecordEvent,
  isResultCommand,
  type MatchEvent,
  type RecordEvent,
} from "../../../../services/engine/history/events.ts";
import {
  applyEvent,
  emptyRecord,
  type MatchRecord,
} from "../../../../services/engine/history/record.ts";
import { isLiveCommand, type LiveCommand } from "../../../../services/engine/live/events.ts";
import { type Texts, wordsOf } from "../../../../services/engine/text.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import { entriesOf, type RecordEntry, without } from "./entries.ts";

/** Something done to the record, rather than in the game. */
export interface HistoryItem {
  readonly id: string;
  readonly type: Exclude<
    RecordEvent["command"]["type"],
    "open" | "open-result" | "correct-result" | Exclude<LiveCommand["type"], "change-phone">
  >;
  /** An account's id. */
  readonly by: string;
  /** The seat that went to another phone. */
  readonly seat?: Seat;
  readonly at: string;
  /** Where the match stood. */
  readonly moment: Wording;
  readonly reason: string;
  readonly removed: readonly RecordEntry[];
  readonly added: readonly RecordEntry[];
}

/** How a game puts its record into words. */
export interface RecordDescriber<State, Command extends Typed, Fact extends Typed> {
  readonly game: GameReader<State, Command, Fact>;
  entriesOf(record: MatchRecord<State, Command, Fact>, texts: Texts): RecordEntry[];
  momentName(state: State): Wording;
}

function changeOf<State, Command extends Typed, Fact extends Typed>(
  describer: RecordDescriber<State, Command, Fact>,
  { id, actor, at, command }: RecordEvent<Command, Fact>,
  before: MatchRecord<State, Command, Fact>,
  after: MatchRecord<State, Command, Fact>,
  texts: Texts,
): HistoryItem[] {
  if (command.type === "change-phone") {
    const [by, moment] = [actor.account ?? "", describer.momentName(before.state)];
    return [{ id, ...command, by, at, moment, reason: "", removed: [], added: [] }];
  }
  if (command.type === "open" || isResultCommand(command) || isLiveCommand(command)) return [];
  const was = entriesOf(before, texts, describer.entriesOf(before, texts));
  const is = entriesOf(after, texts, describer.entriesOf(after, texts));
  const [removed, added] = [without(was, is), without(is, was)];
  // A first note changes nothing, and is shown at its step.
  if (command.type === "annotate" && removed.length === 0) return [];
  const reason = command.type === "correct" && command.reason ? wordsOf(command.reason, texts) : "";
  const moment = describer.momentName(command.type === "undo" ? after.state : before.state);
  return [{ id, type: command.type, by: actor.account ?? "", at, moment, reason, removed, added }];
}

export function mayBeChange(event: MatchEvent): boolean {
  const { command } = event;
  if (command.type === "change-phone") return true;
  return isRecordEvent(event) && command.type !== "open" && !isLiveCommand(command);
}

/** Who changed what: each change is told by what the record said before it, and after. */
export function changesIn<State, Command extends Typed, Fact extends Typed>(
  describer: RecordDescriber<State, Command, Fact>,
  log: readonly MatchEvent<Command, Fact>[],
  texts: Texts,
): HistoryItem[] {
  // Most matches have none, and a long one need not be folded to find that out.
  const last = log.findLastIndex(mayBeChange);
  let record = emptyRecord(describer.game);
  return log.slice(0, last + 1).flatMap((event) => {
    const before = record;
    record = applyEvent(describer.game, record, event);
    return isRecordEvent(event) ? changeOf(describer, event, before, record, texts) : [];
  });
}
