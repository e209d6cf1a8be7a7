import type { Game, Outline, Result, Typed } from "../contract.ts";
import type { Refusal } from "../refusal.ts";
import type { RecordCommand } from "./events.ts";
import type { MatchRecord } from "./record.ts";
import * as refusals from "./refusals.ts";

// Ask these, and not the game, about a stored match: one with only a result has no state.

type Outliner<State> = Pick<Game<State>, "outline">;
type WithState<State> = Pick<MatchRecord<State>, "state" | "bareResult">;
type WithStatus<State> = WithState<State> & Pick<MatchRecord, "voided" | "brokenOff">;

export function outlineOf<State>(
  game: Outliner<State>,
  { state, bareResult }: WithState<State>,
): Outline {
  if (!bareResult) return game.outline(state);
  return { seats: bareResult.seats.length, board: bareResult.board, round: 0, over: true };
}

/** Null until the match is over. */
export function resultOf<State>(
  game: Pick<Game<State>, "result">,
  { state, bareResult }: WithState<State>,
): Result | null {
  return bareResult ?? game.result(state);
}

/** The ways in which a match ends with no result. */
export const stops = ["broken-off", "void"] as const;
export type Stop = (typeof stops)[number];

/** Null for a match that is running, or has a result. */
export function stopOf<State>(game: Outliner<State>, record: WithStatus<State>): Stop | null {
  if (!record.voided && !record.brokenOff) return null;
  if (outlineOf(game, record).over) return null;
  return record.voided ? "void" : "broken-off";
}

/** With a result or without. Its whole log is then open to every reader. */
export function isEnded(match: { readonly over: boolean; readonly stopped: Stop | null }): boolean {
  return match.over || match.stopped !== null;
}

const besideThePlay: ReadonlySet<string> = new Set<RecordCommand["type"]>([
  "annotate",
  "give-foul",
  "withdraw-foul",
  "reseat",
  "describe",
  "classify",
  "take-over",
  "break-off",
]);

/** Every reader may see the roles of a stopped match, so none of its play can change. */
export function stopFault<State>(
  game: Outliner<State>,
  record: WithStatus<State>,
  command: Typed,
): Refusal | null {
  if (!stopOf(game, record) || besideThePlay.has(command.type)) return null;
  return record.brokenOff ? refusals.brokenOff : refusals.voided;
}
