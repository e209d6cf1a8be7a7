import { type Texts, wordsOf } from "../../../../engine/text.ts";
import type { Command } from "../../rules/commands.ts";
import type { State } from "../../rules/state.ts";
import type { SheetPosition, StepCounter } from "./places.ts";
import type { SheetAside } from "./schema.ts";

// An aside is a command that no fixed key of a sheet holds, with its words as plain strings.

/** Null for a note, which is no step of its own. */
export function parseAside({
  at: _at,
  skip: _skip,
  note: _note,
  ...aside
}: SheetAside): Command | null {
  switch (aside.type) {
    case "note":
      return null;
    case "speak": {
      const { speech, ...rest } = aside;
      return speech === undefined ? rest : { ...rest, speech: { text: speech } };
    }
    case "whisper":
      return { ...aside, words: { text: aside.words } };
    case "put-out":
    case "move-badge":
      return { ...aside, reason: { text: aside.reason } };
    default:
      return aside;
  }
}

export function makeAside(command: Command, position: SheetPosition, texts: Texts): SheetAside {
  switch (command.type) {
    case "speak": {
      const { speech, ...rest } = command;
      const words = speech && wordsOf(speech, texts);
      // A seat has last words only once, so they need no `skip`.
      const where = position.at === "last-words" ? { at: position.at } : position;
      return words ? { ...where, ...rest, speech: words } : { ...where, ...rest };
    }
    case "put-out":
      return {
        ...position,
        ...command,
        seats: [...command.seats],
        reason: wordsOf(command.reason, texts),
      };
    case "move-badge":
      return { ...position, ...command, reason: wordsOf(command.reason, texts) };
    case "whisper":
      return { ...position, ...command, words: wordsOf(command.words, texts) };
    case "disqualify":
      return { ...position, ...command, seats: [...command.seats] };
    case "declare":
    case "settle-debate":
    case "call-pk":
    case "claim":
    case "order":
    case "withdraw":
    case "shoot":
    case "pass-badge":
      return { ...position, ...command };
    default:
      throw new Error(`A sheet has no place for the command "${command.type}".`);
  }
}

export function isDue(aside: SheetAside, state: State, counter: StepCounter): boolean {
  if (!counter.hasReached(aside, state)) return false;
  const { interlude } = state;
  if (aside.type !== "speak" || interlude?.name !== "speeches") return true;
  return interlude.among?.includes(aside.seat) ?? true;
}
