import type { Seat, Typed } from "../engine/contract.ts";
import type { FeedItem } from "../engine/history/feed.ts";
import type { LiveSettings } from "../engine/live/events.ts";
import type { Turn } from "../engine/live/turn.ts";
import type { Texts } from "../engine/text.ts";
import type { Wording } from "../engine/wording.ts";
import type { HeartbeatMessage } from "../matches/replies.ts";

// What the room routes and the room's socket take and give. Types only, so that pages may import it.

/** How a room's matches are played. The body of `PUT /rooms/:code`; with `game`, of `POST /rooms`. */
export interface RoomPlan<Command = Typed> {
  readonly setUp: Command;
  readonly title: string | null;
  readonly kind: "official" | "friendly";
  /** Everyone is in one room and speaks aloud. If not, speeches are typed. */
  readonly together: boolean;
  readonly settings: LiveSettings;
}

/** Who plays a seat: someone with its key, the judge on someone's behalf, or a bot. */
export type Holder = "phone" | "judge" | "bot";

export interface RoomSeat {
  readonly seat: Seat;
  /** Null for an empty seat. A bot that stands in leaves the seat its name. */
  readonly holder: Holder | null;
  readonly name: string | null;
  /** Null for a seat with no key, and, but for the judge, at night. */
  readonly online: boolean | null;
}

export interface RoomView<Command = Typed> extends RoomPlan<Command> {
  readonly code: string;
  readonly club: { readonly slug: string; readonly name: string };
  readonly game: string;
  readonly board: string;
  readonly hostName: string;
  readonly seats: readonly RoomSeat[];
  /** The latest match. Between matches, seats can be taken and left. */
  readonly match: { readonly id: string; readonly status: "live" | "over" | "broken-off" } | null;
  /** By how many seconds a caster's all-seeing view lags, if the judge has allowed one. */
  readonly casterDelay: number | null;
  /** The phones that ask for a seat, each known by the digits that it shows. */
  readonly seatRequests: readonly { readonly seat: Seat; readonly digits: string }[];
  /** The seats that the host has let another phone have since the latest match began, and how often. */
  readonly phoneChanges: readonly { readonly seat: Seat; readonly times: number }[];
  /** In an official match: the seats that a bot would take if the host agreed. Empty where `online` is not told. */
  readonly standInsDue: readonly Seat[];
}

/** `GET /api/rooms/:code`. */
export interface RoomInfo<Command = Typed> {
  readonly room: RoomView<Command>;
  /** The club's players who are not seated. Empty while no seat can be taken. */
  readonly names: readonly string[];
  /** The player whom the caller's account is linked to. */
  readonly ownName: string | null;
  /** The seat that the caller's key opens, or else the one that the caller's account took. */
  readonly ownSeat: Seat | null;
  readonly host: boolean;
}

/** `POST /api/rooms/:code/seats`, and `PUT /rooms/:code/seats/:seat`, which gives a key to a phone. */
export interface SeatReply {
  readonly seat: Seat;
  readonly key: string | null;
}

/** `POST /api/rooms/:code/seats/:seat/request`. The key opens the seat once the host allows it. */
export interface SeatRequestReply {
  readonly seat: Seat;
  readonly key: string;
  readonly digits: string;
}

export interface ListedRoom {
  readonly code: string;
  readonly game: string;
  readonly title: string | null;
  readonly board: string;
  readonly seats: number;
  readonly taken: number;
  readonly playing: boolean;
  /** The id of its latest match. */
  readonly match: string | null;
  readonly host: { readonly id: string; readonly name: string };
  /** The host is no longer a member of the club. */
  readonly hostLeft: boolean;
  /** The caller is not its host, but may close it or take it over. */
  readonly mayOverrule: boolean;
}

/** `POST /rooms/:code/controls`. The last two are the judge's, and name the turn that they meant. */
export type Control =
  | { readonly type: "pause" | "resume" | "break-off" }
  | { readonly type: "add-time"; readonly seconds: number }
  | { readonly type: "stand-in"; readonly seat: Seat }
  | { readonly type: "move-on" | "undo"; readonly turn: number };

/** Sent first, and whenever any of it changes. */
export interface RoomMessage<Command = Typed> {
  readonly type: "room";
  readonly room: RoomView<Command>;
  readonly you: { readonly seat: Seat | null; readonly host: boolean };
}

/** Sent on connecting and for each new match, even with no items, and then as there are more. */
export interface RoomFeedMessage<Fact = Typed> {
  readonly type: "feed";
  readonly match: string;
  /** Forget all that came before: these items start from the first. */
  readonly fresh: boolean;
  readonly items: readonly FeedItem<Fact>[];
  readonly texts: Texts;
  /** Give it as `?after=` on connecting again, to be sent only what follows. */
  readonly cursor: string;
}

/** Sent after the feed that it rests on, whenever it changes. Null while no match is live. */
export interface TurnMessage<Command = Typed, Fact = Typed, Prompt = Typed, Scene = Typed> {
  readonly type: "turn";
  readonly turn: Turn<Command, Fact, Prompt, Scene> | null;
  /** The server's clock, by which to read `turn.clock.until`. */
  readonly now: string;
}

/** The answer is stored, now or by an earlier send. */
export interface AckMessage {
  readonly type: "ack";
  readonly id: string;
}

/** With the code `no-database`, the same answer may be sent again. */
export interface RefusedMessage {
  readonly type: "refused";
  /** Null if the message could not be read that far. */
  readonly id: string | null;
  readonly code: string;
  readonly message: Wording;
  readonly path?: string;
}

export type FromRoom<Command = Typed, Fact = Typed, Prompt = Typed, Scene = Typed> =
  | RoomMessage<Command>
  | RoomFeedMessage<Fact>
  | TurnMessage<Command, Fact, Prompt, Scene>
  | AckMessage
  | RefusedMessage
  | HeartbeatMessage;

export interface AnswerMessage<Command = Typed> {
  readonly type: "answer";
  /** Made by the sender, and unique for the seat. A resend acts once. */
  readonly id: string;
  /** The `id` of the asking that it answers. */
  readonly prompt: string;
  /** Given by the judge, who answers for a seat. */
  readonly seat?: Seat;
  readonly command: Command;
}

export type ToRoom<Command = Typed> =
  | AnswerMessage<Command>
  /** From a seat: ends a pause that the server made. */
  | { readonly type: "resume"; readonly id: string }
  /** Answered by a heartbeat, for a phone that has just woken to test its connection. */
  | { readonly type: "ping" };

/**
 * Why the server closed a room's socket: 4403, the key or the account does not (or no longer) open
 * this view; 4404, no such room, or it has closed; 4429, too many sockets or messages. After any
 * other code, connect again.
 */
export type RoomCloseCode = 4403 | 4404 | 4429;
