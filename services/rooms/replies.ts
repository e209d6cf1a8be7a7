import { z } from "zod";
import type { Typed } from "../engine/contract.ts";
import { type Infer, namedSchema, optionalText, typedSchema } from "../engine/reply-schemas.ts";

// What the room routes give.

/** Who plays a seat: someone with its key, the judge on someone's behalf, or a bot. */
export const holderSchema = z.enum(["phone", "judge", "bot"]);
export type Holder = Infer<typeof holderSchema>;

export const roomKindSchema = z.enum(["official", "friendly"]);

const roomSeat = z.object({
  seat: z.int(),
  holder: holderSchema.nullable().describe("Null for an empty seat"),
  name: optionalText.describe("A bot that stands in leaves the seat its name"),
  player: optionalText.describe("The id of the player of that name, once the club has one"),
  online: z.boolean().nullable().describe("Null with no key, and, but for the judge, at night"),
});
export type RoomSeat = Infer<typeof roomSeat>;

const roomView = z.object({
  code: z.string(),
  club: z.object({ slug: z.string(), name: z.string() }),
  game: z.string(),
  board: z.string(),
  setUp: typedSchema,
  title: optionalText,
  kind: roomKindSchema,
  together: z.boolean().describe("Everyone is in one room and speaks aloud, and does not type"),
  settings: z.object({
    judged: z.boolean(),
    timed: z.boolean(),
    clocks: z.record(z.string(), z.number()),
    pauses: z.boolean(),
    standIns: z.boolean(),
    graceSeconds: z.int().optional(),
    hideBallots: z.boolean().optional(),
  }),
  hostName: z.string(),
  seats: z.array(roomSeat),
  match: z
    .object({ id: z.string(), status: z.enum(["live", "over", "broken-off"]) })
    .nullable()
    .describe("The latest. Between matches, seats can be taken and left."),
  casterDelay: z.int().nullable().describe("By how many seconds the caster's view lags, if any"),
  seatRequests: z
    .array(z.object({ seat: z.int(), digits: z.string() }))
    .describe("The phones that ask for a seat, each known by the digits that it shows"),
  phoneChanges: z
    .array(z.object({ seat: z.int(), times: z.int() }))
    .describe("The seats that the host has let another phone have since the latest match began"),
  /** Empty where `online` is not told. */
  standInsDue: z
    .array(z.int())
    .describe("In an official match, the seats that a bot would take if the host agreed"),
});
export interface RoomView<Command = Typed> extends Omit<Infer<typeof roomView>, "setUp"> {
  readonly setUp: Command;
}

/** How a room's matches are played. */
export type RoomPlan = Pick<RoomView, "setUp" | "title" | "kind" | "together" | "settings">;

/** What someone with a room's code is told before they join. */
export const roomInfoSchema = z.object({
  room: roomView,
  names: z.array(z.string()).describe("The club's unseated players, while a seat can be taken"),
  readings: z
    .record(z.string(), z.array(z.string()).readonly())
    .describe("The pinyin of each Chinese character in those names"),
  ownName: optionalText.describe("The player whom the caller's account is linked to"),
  ownSeat: z.int().nullable().describe("That of the caller's key, or else of their account"),
  host: z.boolean(),
});
export type RoomInfo = Infer<typeof roomInfoSchema>;

export const seatReplySchema = z.object({
  seat: z.int(),
  key: optionalText.describe("Opens this seat alone. It is shown only now."),
});
export type SeatReply = Infer<typeof seatReplySchema>;

export const seatRequestReplySchema = z.object({
  seat: z.int(),
  key: z.string().describe("Opens the seat once the host allows it. It is shown only now."),
  digits: z.string().describe("By these the host tells this request from another"),
});
export type SeatRequestReply = Infer<typeof seatRequestReplySchema>;

const listedRoom = z.object({
  code: z.string(),
  game: z.string(),
  title: optionalText,
  board: z.string(),
  seats: z.int(),
  taken: z.int(),
  playing: z.boolean(),
  match: optionalText.describe("The id of its latest match"),
  host: namedSchema,
  hostLeft: z.boolean().describe("The host is no longer a member of the club"),
  mayOverrule: z.boolean().describe("The caller is not its host, but may close it or take it over"),
});
export type ListedRoom = Infer<typeof listedRoom>;

export const roomListSchema = z.object({ rooms: z.array(listedRoom) });
