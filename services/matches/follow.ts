import { atOnce } from "../time-slices.ts";
import type { MatchKey } from "./cache.ts";
import type { Match } from "./match.ts";
import type { Matches } from "./matches.ts";
import type { JudgeMessage, SpectatorMessage } from "./messages.ts";
import type { Names } from "./replies.ts";
import { feedAfter, headerOf, logAfter, namesAtTable, namesInLog } from "./views.ts";

export interface NamedMatch {
  readonly match: Match;
  readonly names: Names;
}

/** Gives what its viewer has not been sent yet, which may be nothing. */
export type Follower<Message> = (snapshot: NamedMatch) => Message[];

const snapshots = new WeakMap<object, Promise<NamedMatch>>();

async function readSnapshot(matches: Matches, key: MatchKey): Promise<NamedMatch> {
  const match = await matches.read(key);
  return { match, names: await namesInLog(matches.db, match) };
}

/** One reading for all who were woken by this notification. */
export function snapshotOn(
  notification: object,
  matches: Matches,
  key: MatchKey,
): Promise<NamedMatch> {
  const snapshot = snapshots.get(notification) ?? readSnapshot(matches, key);
  snapshots.set(notification, snapshot);
  return snapshot;
}

/** Silent when an event shows a spectator nothing: a message of any kind would count the night. */
export function spectatorFollower(clubName: string, after: number): Follower<SpectatorMessage> {
  let sentHeader = "";
  let sentItems: number | null = null;
  return ({ match, names }) => {
    const messages: SpectatorMessage[] = [];
    const header = { clubName, header: headerOf(match, names), names: namesAtTable(match, names) };
    if (JSON.stringify(header) !== sentHeader) messages.push({ type: "header", ...header });
    sentHeader = JSON.stringify(header);

    if (sentItems === match.feed.items.length) return messages;
    messages.push({ type: "feed", ...feedAfter(match, sentItems ?? after) });
    sentItems = match.feed.items.length;
    if (match.shownAt)
      messages.push({ type: "clock", since: match.shownAt, now: new Date().toISOString() });
    return messages;
  };
}

export function judgeFollower(after: number): Follower<JudgeMessage> {
  let sent: number | null = null;
  return ({ match, names }) => {
    if (sent === match.events.length) return [];
    const part = atOnce(logAfter(match, sent ?? after));
    sent = match.events.length;
    return [{ type: "events", ...part, names }];
  };
}
