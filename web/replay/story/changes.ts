import { isLiveCommand, type LiveCommand } from "../../../services/games/live/events.ts";
import { isRecordEvent, type RecordEvent } from "../../../services/games/record/events.ts";
import { applyEvent, emptyRecord } from "../../../services/games/record/record.ts";
import { type Texts, wordsOf } from "../../../services/games/text.ts";
import type { Command } from "../../../services/games/werewolf/commands.ts";
import type { Fact } from "../../../services/games/werewolf/facts.ts";
import { werewolf } from "../../../services/games/werewolf/game.ts";
import { momentName } from "../../../services/games/werewolf/words/stages.ts";
import type { Wording } from "../../../services/games/wording.ts";
import { type Entry, entriesOf, type Written, without } from "./entries.ts";
import type { Events } from "./story.ts";

/** Something done to the record, rather than in the game. */
export interface Change {
  readonly id: string;
  readonly type: Exclude<RecordEvent["command"]["type"], "open" | LiveCommand["type"]>;
  /** An account's id. */
  readonly by: string;
  readonly at: string;
  /** Where the match stood. */
  readonly moment: Wording;
  readonly reason: string;
  readonly removed: readonly Entry[];
  readonly added: readonly Entry[];
}

function changeOf(
  { id, actor, at, command }: RecordEvent<Command, Fact>,
  [before, after]: readonly [Written, Written],
  texts: Texts,
): Change[] {
  if (command.type === "open" || isLiveCommand(command)) return [];
  const [was, is] = [entriesOf(before, texts), entriesOf(after, texts)];
  const [removed, added] = [without(was, is), without(is, was)];
  // A first note changes nothing, and is shown at its step.
  if (command.type === "annotate" && removed.length === 0) return [];
  const reason = command.type === "correct" && command.reason ? wordsOf(command.reason, texts) : "";
  const moment = momentName(command.type === "undo" ? after.state : before.state);
  return [{ id, type: command.type, by: actor.account ?? "", at, moment, reason, removed, added }];
}

/** Who changed what: each change is told by what the record said before it, and after. */
export function changesIn(log: Events, texts: Texts): Change[] {
  let record: Written = emptyRecord(werewolf);
  return log.flatMap((event) => {
    const before = record;
    record = applyEvent(werewolf, record, event);
    return isRecordEvent(event) ? changeOf(event, [before, record], texts) : [];
  });
}
