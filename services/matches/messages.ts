import type { Typed } from "../engine/contract.ts";
import type { FeedPart, LogPart, MatchHeader, Names, Person } from "./replies.ts";

// What a match's socket sends.

/** The first message on the spectator's socket, and again whenever any of it changes. */
export interface HeaderMessage {
  readonly type: "header";
  readonly clubName: string;
  readonly header: MatchHeader;
  readonly names: Names;
}

/** Sent once on connecting, even with no items, and then whenever there are more. */
export interface FeedMessage<Fact = Typed> extends FeedPart<Fact> {
  readonly type: "feed";
}

/**
 * Follows each `feed` once there is anything to see. A speech has run for `now - since` when
 * this arrives, whatever the screen's own clock says. Both are ISO 8601 instants.
 */
export interface ClockMessage {
  readonly type: "clock";
  /** When the spectator's latest item was made. */
  readonly since: string;
  readonly now: string;
}

/** On the judge's socket (`?as=judge&after=n`): once on connecting, then as events are stored. */
interface EventsMessage<Command = Typed, Fact = Typed> extends LogPart<Command, Fact> {
  readonly type: "events";
  readonly names: Names;
}

/** The last message on the judge's socket. */
export interface TakenOverMessage {
  readonly type: "taken-over";
  readonly judge: Person;
}

/** Every 15 seconds, since a page cannot see pings. A longer silence means a dead connection. */
export interface HeartbeatMessage {
  readonly type: "heartbeat";
}

export type SpectatorMessage<Fact = Typed> =
  HeaderMessage | FeedMessage<Fact> | ClockMessage | HeartbeatMessage;

export type JudgeMessage<Command = Typed, Fact = Typed> =
  EventsMessage<Command, Fact> | TakenOverMessage | HeartbeatMessage;

/**
 * Why the server closed a match's or a room's socket: 4403, the caller may not (or no longer) have
 * this view; 4404, no such match or room for this caller, now or any more; 4429, too many sockets
 * or messages. After any other code, connect again.
 */
export type CloseCode = 4403 | 4404 | 4429;
