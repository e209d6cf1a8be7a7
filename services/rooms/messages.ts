import { z } from "zod";
import type { Seat, Typed } from "../engine/contract.ts";
import type { FeedItem } from "../engine/history/feed.ts";
import type { Turn } from "../engine/live/turn.ts";
import { type Infer, typedSchema } from "../engine/reply-schemas.ts";
import type { Texts } from "../engine/text.ts";
import type { Wording } from "../engine/wording.ts";
import type { HeartbeatMessage } from "../matches/messages.ts";
import type { RoomView } from "./replies.ts";
import { resendId, seatSchema } from "./requests.ts";

// What a room's socket sends and takes.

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
export interface TurnMessage<Command = Typed, Fact = Typed, Prompt = Typed, WaitScene = Typed> {
  readonly type: "turn";
  readonly turn: Turn<Command, Fact, Prompt, WaitScene> | null;
  /** The server's clock, by which to read `turn.clock.until`. */
  readonly now: string;
}

/** The answer is stored, now or by an earlier send. */
interface AckMessage {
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

export type FromRoom<Command = Typed, Fact = Typed, Prompt = Typed, WaitScene = Typed> =
  | RoomMessage<Command>
  | RoomFeedMessage<Fact>
  | TurnMessage<Command, Fact, Prompt, WaitScene>
  | AckMessage
  | RefusedMessage
  | HeartbeatMessage;

const answerSchema = z.strictObject({
  type: z.literal("answer"),
  id: resendId,
  /** The `id` of the asking that it answers. */
  prompt: z.string().max(64),
  /** Given by the judge, who answers for a seat. */
  seat: seatSchema.optional(),
  command: typedSchema,
});
export interface AnswerMessage<Command = Typed>
  extends Omit<Infer<typeof answerSchema>, "command"> {
  readonly command: Command;
}

/** From a seat: ends a pause that the server made. */
const resumeSchema = z.strictObject({ type: z.literal("resume"), id: resendId });

/** Answered by a heartbeat, for a phone that has just woken to test its connection. */
const pingSchema = z.strictObject({ type: z.literal("ping") });

export const toRoomSchema = z.discriminatedUnion("type", [answerSchema, resumeSchema, pingSchema]);
export type ToRoom<Command = Typed> =
  AnswerMessage<Command> | Infer<typeof resumeSchema | typeof pingSchema>;
