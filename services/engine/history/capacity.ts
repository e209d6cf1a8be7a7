import type { Game, Typed } from "../contract.ts";
import type { RecordCommand } from "./events.ts";
import type { MatchRecord } from "./record.ts";
import { outlineOf, stopOf } from "./status.ts";

/** How much a log holds, and how much more it takes of the commands that wind a match up. */
export interface Capacity {
  readonly limit: number;
  readonly reserve: number;
}

export const eventLimit = 20_000;
export const eventCapacity: Capacity = { limit: eventLimit, reserve: 100 };

/** Past the reserve, a match can still be given its result and then be voided. */
export const mostEvents = eventLimit + eventCapacity.reserve + 2;

const windingUp: ReadonlySet<string> = new Set<RecordCommand["type"]>([
  "undo",
  "take-over",
  "classify",
  "break-off",
]);

/** A command, with the match on either side of it. */
interface RecordChange<State> {
  readonly command: Typed;
  readonly before: MatchRecord<State>;
  readonly after: MatchRecord<State>;
}

/** Whether a log takes the change, which would bring it to `size`. An ending always fits. */
export function fitsInLog<State>(
  game: Pick<Game<State>, "outline">,
  { command, before, after }: RecordChange<State>,
  size: number,
  { limit, reserve }: Capacity,
): boolean {
  if (size <= limit) return true;
  if (size <= limit + reserve && windingUp.has(command.type)) return true;
  const isRunning = (record: MatchRecord<State>): boolean => {
    return !outlineOf(game, record).over && !stopOf(game, record);
  };
  const ends = isRunning(before) && !isRunning(after);
  return ends || (after.voided && !before.voided);
}

/** A correction is one event, but may add many steps, each of which is an event once imported. */
export function eventCount({ length, steps, notes, fouls }: MatchRecord): number {
  return Math.max(length, steps.length + notes.length + fouls.length);
}
