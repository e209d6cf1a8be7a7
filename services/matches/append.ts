import type { Committer } from "../../db/log/committer.ts";
import { chainEntry, type EventRow } from "../../db/log/hash.ts";
import type { TextRow } from "../../db/log/rows.ts";
import { fitsInLog } from "../engine/history/capacity.ts";
import type { MatchEvent } from "../engine/history/events.ts";
import { Rejection } from "../errors/rejection.ts";
import { atOnce, inTimeSlices, type Work } from "../time-slices.ts";
import { checkPlayers, checkSeatedOnce } from "./check-players.ts";
import { decide, type MatchMove } from "./decide.ts";
import { extendMatch, type Match, refolds, sizeCapacity } from "./match.ts";
import { playersSeatedBy } from "./names.ts";
import { tooBig } from "./refusals.ts";
import { derive, entryOf, textRows } from "./rows.ts";
import type { Runtime } from "./runtime.ts";

/** Gives the step that the server takes at once in a match that stands so, if there is one. */
export type FollowUp = (match: Match) => MatchMove | null;

/** In one commit. Any more are left to the next. */
const mostFollowUps = 16;

/** A move that has been decided, and is not stored yet. */
interface DecidedMove {
  readonly event: MatchEvent;
  readonly row: EventRow;
  readonly texts: readonly TextRow[];
  readonly after: Match;
}

function* playing(match: Match, move: MatchMove, runtime: Runtime): Work<DecidedMove> {
  const soFar = { game: match.game, record: match.feed.record, texts: match.texts };
  const { event, record, texts: brought } = decide(soFar, move, runtime);
  yield;
  const row = chainEntry(match.head, entryOf(event));
  const texts = textRows(match.id, row.sequence, brought);
  const worded = Object.assign(row, { texts: texts.length > 0 ? brought : null });
  yield;
  const after = extendMatch(match, [worded], record);
  const change = { command: event.command, before: soFar.record, after: record };
  if (!fitsInLog(match.game, change, after.size, sizeCapacity)) throw tooBig();
  return { event, row, texts, after };
}

function followUpsOf(match: Match, followUp: FollowUp, runtime: Runtime): DecidedMove[] {
  const steps: DecidedMove[] = [];
  try {
    for (let latest = match; steps.length < mostFollowUps; ) {
      const move = followUp(latest);
      if (!move) break;
      const step = atOnce(playing(latest, move, runtime));
      steps.push(step);
      latest = step.after;
    }
  } catch (error) {
    // That is no reason to refuse the move before it. The step is tried again on its own.
    if (!(error instanceof Rejection)) throw error;
  }
  return steps;
}

/**
 * Decides a move and its follow-ups, and stores them all after the match's head. Null if that place
 * has been taken.
 */
export async function appendMove(
  log: Committer,
  match: Match,
  move: MatchMove,
  runtime: Runtime,
  followUp: FollowUp = () => null,
): Promise<Match | null> {
  const work = playing(match, move, runtime);
  const first = refolds(move.submission.command) ? await inTimeSlices(work) : atOnce(work);
  const { players } = first.after.feed.record;
  const reseats = players !== match.feed.record.players;
  if (reseats) {
    await checkPlayers(log.db, match.clubId, playersSeatedBy(first.event), "command.players");
    await checkSeatedOnce(log.db, players, "command.players");
  }

  const followUps = followUpsOf(first.after, followUp, runtime);
  const all = [first, ...followUps];
  const { after } = followUps.at(-1) ?? first;
  const { summary, seats } = derive(after.id, after.game, after.feed.record, after.texts);
  const stored = await log.append({
    events: [first.row, ...followUps.map(({ row }) => row)],
    after: match.head.hash,
    texts: all.flatMap(({ texts }) => texts),
    summary,
    seats: reseats || match.over || after.over ? seats : [],
  });
  return stored ? { ...after, recentRecords: all.map((each) => each.after.feed.record) } : null;
}
