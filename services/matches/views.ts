import type { Db } from "../../db/connection.ts";
import { isEnded, outlineOf } from "../engine/history/status.ts";
import { textsIn, wordsOf } from "../engine/text.ts";
import { inTimeSlices, type Work } from "../time-slices.ts";
import type { Match } from "./match.ts";
import { namesOf, peopleIn, playersAmong, readNames } from "./names.ts";
import type { FeedPart, LogPart, MatchHeader, MatchReply, Names } from "./replies.ts";
import { type Requester, rightsOf } from "./rights.ts";
import { judgeOf } from "./rows.ts";

// All that leaves the server of a match. Each part is built up from what its reader may know.

/** The names that a spectator may have: those at the table now. */
export function namesAtTable({ feed }: Match, names: Names): Names {
  return namesOf([judgeOf(feed.record) ?? [], playersAmong(feed.record.players)].flat(), names);
}

export function namesInLog(db: Db, match: Match): Promise<Names> {
  const people = peopleIn(match.events);
  return readNames(db, people).then((names) => namesOf(people, names));
}

export function headerOf(match: Match, names: Names): MatchHeader {
  const { id, game, stopped, texts } = match;
  const { record } = match.feed;
  const { board, seats, round, over } = outlineOf(game, record);
  const judge = judgeOf(record);
  return {
    id,
    game: game.id,
    title: record.title && wordsOf(record.title, texts),
    playedOn: record.playedOn,
    kind: record.kind,
    board,
    seats,
    round,
    over,
    stopped,
    restored: record.restored,
    judge: judge === null ? null : { id: judge, name: names[judge] ?? "" },
    bots: record.bots,
    resultOnly: record.bareResult !== null,
    players: record.players,
  };
}

export function feedAfter(match: Match, after: number): FeedPart {
  const items = match.feed.items.slice(after);
  return { items, texts: textsIn(items, match.texts) };
}

/** For the judge, and for every reader once the match has ended. */
export function* logAfter(match: Match, after: number): Work<LogPart> {
  const events = match.events.slice(after);
  const texts = {};
  // A log may run to megabytes.
  for (const event of events) {
    Object.assign(texts, textsIn(event, match.texts));
    yield;
  }
  return { after: match.events.length - events.length, events, texts };
}

/** An import appoints whoever sent the file, so that they can correct it. */
function isJudgedByImporter({ imported, events }: Match): boolean {
  return imported && !events.some(({ command }) => command.type === "take-over");
}

/** For someone who may open the match. */
export async function replyFor(
  db: Db,
  match: Match,
  requester: Requester,
  after = 0,
): Promise<MatchReply> {
  const [may, names] = await Promise.all([rightsOf(db, match, requester), namesInLog(db, match)]);
  const header = { ...headerOf(match, names), judgeIsImporter: isJudgedByImporter(match) };
  if (may.judge || isEnded(match)) {
    const screenKey = may.judge ? match.screenKey : null;
    const hash = match.over ? match.head.hash : null;
    const log = await inTimeSlices(logAfter(match, after));
    return { ...header, view: "full", names, may, screenKey, hash, ...log };
  }
  return {
    ...header,
    view: "spectator",
    names: namesAtTable(match, names),
    may,
    ...feedAfter(match, 0),
  };
}
