import type { Actor } from "../engine/history/events.ts";
import { notAsked, notLive, tooLate } from "../engine/live/refusals.ts";
import { Rejection } from "../errors/rejection.ts";
import { gameAmong } from "../games/server-game.ts";
import { parseCommand } from "../matches/command-schemas.ts";
import { isResend, type MatchMove } from "../matches/decide.ts";
import type { Match } from "../matches/match.ts";
import type { Matches } from "../matches/matches.ts";
import { commandIdTaken } from "../matches/refusals.ts";
import { roomViewerOf, type SocketCredentials } from "./follow.ts";
import type { LiveTable } from "./live-table.ts";
import type { AnswerMessage } from "./messages.ts";
import { hostPaused, notSeated } from "./refusals.ts";

/** Someone connected to a table. */
export interface Answerer {
  readonly matches: Matches;
  readonly table: LiveTable;
  readonly credentials: SocketCredentials;
}

/** The table's match as it stands when its turn comes. It is null only before the first. */
function latestOf(table: LiveTable): () => Match {
  const { match } = table.snapshot;
  if (!match) throw new Rejection("conflict", notLive);
  return () => table.snapshot.match ?? match;
}

/** A key answers for its own seat alone; the judge for any. */
function actorOf({ table, credentials }: Answerer, match: Match, named?: number): Actor {
  const viewer = roomViewerOf({ room: table.snapshot.room, match }, credentials)?.viewer;
  if (typeof viewer === "number" && (named ?? viewer) === viewer) return { seat: viewer };
  const account = credentials.requester.account?.id;
  if (credentials.as !== "judge" || viewer !== "judge" || !account) throw notSeated();
  if (named === undefined) throw new Rejection("invalid", notAsked, "seat");
  return { account, seat: named };
}

/** Ends once the answer is stored. False if an earlier send had stored it. */
export async function answer(from: Answerer, message: AnswerMessage): Promise<boolean> {
  const { matches, table } = from;
  const { commandSchema } = gameAmong(matches.games, table.snapshot.room.game);
  const command = parseCommand(commandSchema, message.command, "command");
  const choose = (match: Match, isGuess: boolean): MatchMove | null => {
    const actor = actorOf(from, match, message.seat);
    // Each seat has ids of its own, so that none can feel for those of another.
    const id = `${actor.account ? "for" : "seat"}${actor.seat}-${message.id}`;
    // The log refuses an id that is taken, so the search for it can wait for the second try.
    const earlier = isGuess ? undefined : match.events.findLast((event) => event.id === id);
    if (earlier && isResend(earlier, match.texts, { id, command }, actor)) return null;
    if (earlier) throw commandIdTaken("id");
    const stem = `${table.snapshot.room.played}.`;
    if (!message.prompt.startsWith(stem)) throw new Rejection("conflict", tooLate);
    return { submission: { id, prompt: message.prompt.slice(stem.length), command }, actor };
  };
  return matches.play(latestOf(table), choose, table.scheduler.followUp);
}

/** Any seat may end a pause that the server made. */
export async function resume(from: Answerer): Promise<boolean> {
  const { matches, table } = from;
  // A table that has yet to count this seat as back would pause again at once.
  if (table.snapshot.match?.feed.record.live?.pause) await table.reportPresence();
  return matches.play(latestOf(table), (match) => {
    const actor = actorOf(from, match);
    const { live, length } = match.feed.record;
    if (!live?.pause) return null;
    if (live.pause.cause === "host") throw hostPaused();
    return { submission: { id: `resume-${length}`, command: { type: "resume" } }, actor };
  });
}
