import type { Seat, Typed } from "../engine/contract.ts";
import type { MatchEvent, MatchKind, Seating, Submission } from "../engine/history/events.ts";
import type { FeedItem } from "../engine/history/feed.ts";
import type { Stop } from "../engine/history/stop.ts";
import type { Texts } from "../engine/text.ts";

// What the match routes take and give. Types only, so that pages may import it.

export interface Person {
  readonly id: string;
  readonly name: string;
}

/** The name behind each id of a player, or of a judge's account. */
export type Names = Readonly<Record<string, string>>;

/** What anyone who may open a match knows of it, finished or not. */
export interface MatchHeader {
  readonly id: string;
  readonly game: string;
  readonly title: string | null;
  readonly playedOn: string | null;
  readonly kind: MatchKind;
  readonly board: string;
  readonly seats: number;
  readonly round: number;
  /** Whether it has a result. */
  readonly over: boolean;
  /** How it ended with no result. It is then open to replay, and counted nowhere. */
  readonly stopped: Stop | null;
  /** Whether it was voided before its end, which opens the roles, and then played on. */
  readonly restored: boolean;
  /** Null where the server led. */
  readonly judge: Person | null;
  /** Whether a bot ever played in it. Such a match is in no official figure. */
  readonly bots: boolean;
  /** Only its result was kept, so it has no replay. */
  readonly resultOnly: boolean;
  /** The named seats, in order. */
  readonly players: readonly Seating[];
}

/** What the caller may do to the match as it stands. */
export interface Rights {
  /** Is the match's judge: may play, undo and correct. */
  readonly judge: boolean;
  readonly takeOver: boolean;
  /** May annotate, describe and reseat. */
  readonly edit: boolean;
  readonly classify: boolean;
}

/** The log, or its end. */
export interface LogPart<Command = Typed, Fact = Typed> {
  /** How many earlier events were left out, in answer to `?after=`. */
  readonly after: number;
  readonly events: readonly MatchEvent<Command, Fact>[];
  /** The words that these events brought or refer to. */
  readonly texts: Texts;
}

/** The spectator's feed, or its end. `?after=n` leaves out the items up to number `n`. */
export interface FeedPart<Fact = Typed> {
  readonly items: readonly FeedItem<Fact>[];
  readonly texts: Texts;
}

interface Reply extends MatchHeader {
  /** Whether `judge` only imported it. A file does not say who judged at the table. */
  readonly judgeIsImporter: boolean;
  readonly names: Names;
  readonly may: Rights;
}

/** For the match's judge, and for every reader once it is over or stopped. */
export interface FullMatch<Command = Typed, Fact = Typed> extends Reply, LogPart<Command, Fact> {
  readonly view: "full";
  /** For the match's judge alone. As `?key=` on the socket, it stands in for an account. */
  readonly screenKey: string | null;
  /** That of the log's last event, which covers all before it. Null until the match is over. */
  readonly hash: string | null;
}

export interface SpectatedMatch<Fact = Typed> extends Reply, FeedPart<Fact> {
  readonly view: "spectator";
}

/** `GET /matches/:match`, where `?after=n` shortens a full view; and `POST /matches`. */
export type MatchReply<Command = Typed, Fact = Typed> =
  FullMatch<Command, Fact> | SpectatedMatch<Fact>;

/** The body of `POST /matches`. The first submission is the `open`. */
export interface NewMatch<Command = Typed> {
  readonly id: string;
  readonly game: string;
  readonly submissions: readonly Submission<Command>[];
}

/** `POST /matches/:match/commands`. A resend gets the same reply. */
export interface CommandReply<Command = Typed, Fact = Typed> {
  /** As stored: typed words have become ids, and the server has thrown the dice. */
  readonly event: MatchEvent<Command, Fact>;
  /** Its place in the log, from 1. If that is not the next one, fetch what lies between. */
  readonly sequence: number;
  readonly texts: Texts;
}

export interface ListedSeat {
  readonly seat: Seat;
  readonly player: Person | null;
  /** Null, like `side` and `won`, until the match is over. */
  readonly role: string | null;
  readonly side: string | null;
  readonly won: boolean | null;
}

export interface ListedMatch extends Omit<MatchHeader, "players" | "restored"> {
  readonly winner: string | null;
  /** Every seat, in order. */
  readonly table: readonly ListedSeat[];
}

export type MatchStatus = "running" | "over" | "stopped";

/** Whose seats are meant. Each is an id. */
export interface SeatFilter {
  readonly player?: string;
  /** With the teams of the same name in the club's other seasons. */
  readonly team?: string;
  /** A team or a player: only seats that were on another side. */
  readonly opponent?: string;
}

/** Which matches are listed, or exported. */
export interface MatchFilter extends SeatFilter {
  /** Part of a title, of a player's name or of a board's. */
  readonly search?: string;
  readonly game?: string;
  readonly from?: string;
  readonly to?: string;
  readonly board?: string;
  readonly season?: string;
  readonly kind?: MatchKind | "bots";
  readonly status?: MatchStatus;
  readonly winner?: string;
}

/** The query of `GET /matches`. */
export interface MatchQuery extends MatchFilter {
  /** From 1. */
  readonly page?: number;
  /** 20 unless told, and at most 100. */
  readonly pageSize?: number;
}

/** The latest first; those without a date last. */
export interface MatchList {
  readonly matches: readonly ListedMatch[];
  readonly total: number;
  readonly page: number;
  readonly pageSize: number;
}

export type PlayedBoard = Pick<MatchHeader, "game" | "board">;

/** `GET /matches/boards`: those of the matches that the caller can list, the most played first. */
export interface PlayedBoards {
  readonly boards: readonly PlayedBoard[];
}

export interface LastTable<Fact = Typed> {
  readonly match: string;
  readonly game: string;
  readonly kind: MatchKind;
  readonly players: readonly Seating[];
  readonly names: Names;
  /** What a spectator saw of the set-up: the board and the house rules, and nobody's card. */
  readonly setUp: readonly Fact[];
  readonly texts: Texts;
}

/** `GET /matches/last-table`: that of the caller's latest match, or else of the club's, of `?game=` if given. */
export interface LastTableReply<Fact = Typed> {
  readonly table: LastTable<Fact> | null;
}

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
export interface EventsMessage<Command = Typed, Fact = Typed> extends LogPart<Command, Fact> {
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
 * Why the server closed a socket: 4403, not (or no longer) the match's judge; 4404, no such match
 * for this caller, now or any more; 4429, too many sockets. After any other code, connect again.
 */
export type CloseCode = 4403 | 4404 | 4429;
