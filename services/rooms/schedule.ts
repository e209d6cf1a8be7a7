import type { Bot } from "../engine/bots/bot.ts";
import type { Context } from "../engine/contract.ts";
import type { Submission } from "../engine/history/events.ts";
import { closingCommand, closingTime, deadlineOf } from "../engine/live/clock.ts";
import type { MatchMove } from "../matches/decide.ts";
import { absenceCommands } from "./absences.ts";
import { botMove, botTime } from "./bots.ts";
import type { Outages } from "./outages.ts";
import type { TableSnapshot } from "./snapshot.ts";

/** Something that the server is to do at a time, unless the match has moved on by then. */
export interface ScheduledMove {
  readonly at: number;
  /** Whether it may share the commit of the move that made it due. */
  readonly follows?: boolean;
  /** Null if there turns out to be nothing to do. */
  move(context: Context): MatchMove | null;
}

/**
 * All that the server has to do for a room, the earliest first. It follows from the log and from who
 * is there, so every server reaches the same, and the log's key lets only one of them do each.
 */
export function scheduleOf(
  { room, match, feeds, attendance }: TableSnapshot,
  bot: Bot,
  outages: Outages,
): ScheduledMove[] {
  const live = match?.feed.record.live;
  if (!match || !feeds || !live) return [];
  const { state, length } = match.feed.record;
  const own = (command: Submission["command"]): MatchMove => {
    return { submission: { id: `server-${length}`, command }, actor: {} };
  };
  const outage = outages.affecting(live, attendance);
  const commands = absenceCommands({ room, match, live, attendance }, outage);
  const moves: ScheduledMove[] = commands.map(({ at, command }) => {
    return { at, follows: live.pause?.cause === "outage", move: () => own(command) };
  });
  for (const seat of live.pause ? [] : live.bots) {
    const move: ScheduledMove["move"] = (context) => botMove(bot, match, feeds, seat, context);
    moves.push({ at: botTime(live, seat), move });
  }
  const at = closingTime(live);
  const runsOut = at === deadlineOf(live) && at !== live.window.openedAt;
  if (at !== null && (!runsOut || outages.mayRunOut(at, attendance))) {
    const move: ScheduledMove["move"] = (context) =>
      own(closingCommand(match.game, state, live, context));
    // A clock that has run out waits its turn, behind the answers that have come.
    moves.push({ at, follows: !runsOut, move });
  }
  return moves.sort((one, other) => one.at - other.at);
}
