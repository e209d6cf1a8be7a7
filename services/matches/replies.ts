import { z } from "zod";
import type { Typed } from "../engine/contract.ts";
import { type MatchEvent, matchKinds, type Submission } from "../engine/history/events.ts";
import type { FeedItem } from "../engine/history/feed.ts";
import { stops } from "../engine/history/status.ts";
import {
  type Infer,
  namedSchema,
  optionalText,
  pageFields,
  textById,
  typedSchema,
} from "../engine/reply-schemas.ts";
import type { Texts } from "../engine/text.ts";

// What the match routes give. A schema cannot know a game's commands and facts, so the types that
// hold them take them as parameters.

export type Person = Infer<typeof namedSchema>;

/** The name behind each id of a player, or of a judge's account. */
export type Names = Infer<typeof textById>;

const players = z.array(z.object({ seat: z.int(), player: optionalText }));

const event = z.object({
  id: z.string(),
  actor: z
    .object({ account: z.string().optional(), seat: z.int().optional() })
    .describe("With neither, the server"),
  at: z.string(),
  command: typedSchema,
  facts: z.array(typedSchema),
});

const outline = z.object({
  id: z.string(),
  game: z.string(),
  title: optionalText,
  playedOn: optionalText,
  kind: z.enum(matchKinds),
  board: z.string(),
  seats: z.int(),
  round: z.int(),
  over: z.boolean().describe("It has a result"),
  /** It is then open to replay, and counted nowhere. */
  stopped: z.enum(stops).nullable().describe("How it ended with no result"),
  judge: namedSchema.nullable().describe("Null where the server led"),
  bots: z.boolean().describe("A bot has played in it, so it is in no official figure"),
  resultOnly: z.boolean().describe("Only its result was kept, so it has no replay"),
});

const header = outline.extend({
  restored: z
    .boolean()
    .describe("Voided before its end, which opens the roles, and then played on"),
  players: players.describe("The named seats, in order"),
});

/** What anyone who may open a match knows of it, finished or not. */
export type MatchHeader = Infer<typeof header>;

const rights = z.object({
  judge: z.boolean().describe("Is the match's judge: may play, undo and correct"),
  takeOver: z.boolean(),
  edit: z.boolean().describe("May annotate, describe and reseat"),
  classify: z.boolean(),
});

/** What the caller may do to the match as it stands. */
export type Rights = Infer<typeof rights>;

const opened = header.extend({
  judgeIsImporter: z.boolean().describe("`judge` only imported it, and may not have been there"),
  names: textById,
  may: rights,
  texts: textById,
});

/** For the match's judge, and for every reader once it is over or stopped. */
const fullMatch = opened.extend({
  view: z.literal("full"),
  screenKey: optionalText.describe("For the judge alone. As `?key=`, it opens the match's socket."),
  hash: optionalText.describe("The last event's, which covers all before it. Null until the end."),
  after: z.int().describe("How many earlier events were left out"),
  events: z.array(event),
});

const spectatedMatch = opened.extend({
  view: z.literal("spectator"),
  items: z.array(
    z.object({ n: z.int(), retracts: z.int(), sights: z.array(z.array(typedSchema)) }),
  ),
});

/** The log, or its end. `texts` has the words that these events brought or refer to. */
export interface LogPart<Command = Typed, Fact = Typed> {
  readonly after: number;
  readonly events: readonly MatchEvent<Command, Fact>[];
  readonly texts: Texts;
}

/** The spectator's feed, or its end. */
export interface FeedPart<Fact = Typed> {
  readonly items: readonly FeedItem<Fact>[];
  readonly texts: Texts;
}

export interface FullMatch<Command = Typed, Fact = Typed>
  extends Omit<Infer<typeof fullMatch>, "events">,
    LogPart<Command, Fact> {}

interface SpectatedMatch<Fact>
  extends Omit<Infer<typeof spectatedMatch>, "items">,
    FeedPart<Fact> {}

export const matchReplySchema = z.discriminatedUnion("view", [fullMatch, spectatedMatch]);
export type MatchReply<Command = Typed, Fact = Typed> =
  FullMatch<Command, Fact> | SpectatedMatch<Fact>;

/** The body of `POST /matches`. The first submission is the `open`. */
export interface NewMatch<Command = Typed> {
  readonly id: string;
  readonly game: string;
  readonly submissions: readonly Submission<Command>[];
}

/** A resend gets the same reply. */
export const commandReplySchema = z.object({
  event: event.describe("As stored: typed words have become ids, and the dice have been thrown"),
  sequence: z.int().describe("Its place in the log, from 1. After a gap, fetch what lies between."),
  texts: textById,
});
export interface CommandReply<Command = Typed, Fact = Typed>
  extends Omit<Infer<typeof commandReplySchema>, "event"> {
  readonly event: MatchEvent<Command, Fact>;
}

const listedSeat = z.object({
  seat: z.int(),
  player: namedSchema.nullable(),
  role: optionalText.describe("Null, like `side` and `won`, until the match is over"),
  side: optionalText,
  won: z.boolean().nullable(),
});
export type ListedSeat = Infer<typeof listedSeat>;

export const listedMatchSchema = outline.extend({
  winner: optionalText,
  table: z.array(listedSeat).describe("Every seat, in order"),
});
export type ListedMatch = Infer<typeof listedMatchSchema>;

/** The latest first; those without a date last. */
export const matchListSchema = z.object({ matches: z.array(listedMatchSchema), ...pageFields });
export type MatchList = Infer<typeof matchListSchema>;

const playedBoard = outline.pick({ game: true, board: true });
export type PlayedBoard = Infer<typeof playedBoard>;

export const playedBoardsSchema = z.object({ boards: z.array(playedBoard) });
export type PlayedBoards = Infer<typeof playedBoardsSchema>;

const lastTable = z.object({
  match: z.string(),
  game: z.string(),
  kind: z.enum(matchKinds),
  players,
  names: textById,
  setUp: z.array(typedSchema).describe("As a spectator saw it: the board and rules, and no card"),
  texts: textById,
});
export interface LastTable<Fact = Typed> extends Omit<Infer<typeof lastTable>, "setUp"> {
  readonly setUp: readonly Fact[];
}

export const lastTableReplySchema = z.object({ table: lastTable.nullable() });
export interface LastTableReply<Fact = Typed> {
  readonly table: LastTable<Fact> | null;
}

export const savedBoardSchema = z.object({
  id: z.uuid(),
  game: z.string(),
  name: z.string(),
  setUp: typedSchema.describe(
    "The game's command that sets up a match: the cards and the house rules",
  ),
});
export type SavedBoard = Infer<typeof savedBoardSchema>;

export const savedBoardsSchema = z.object({ boards: z.array(savedBoardSchema) });
export type SavedBoardsReply = Infer<typeof savedBoardsSchema>;
