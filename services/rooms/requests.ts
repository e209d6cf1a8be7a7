import { z } from "zod";
import { nameSchema } from "../clubs/names.ts";
import { playedOnSchema } from "../engine/history/schema.ts";
import { longestClock } from "../engine/live/rules.ts";
import { type Infer, typedSchema } from "../engine/reply-schemas.ts";
import { textLimits } from "../engine/text.ts";
import { wordsSchema } from "../engine/text-schema.ts";
import { holderSchema, roomKindSchema } from "./replies.ts";

// What the room routes take.

/** In seconds. */
const limits = { timeAdded: 600, casterDelay: { least: 30, most: 1_800 } };

/** Made by the sender, and unique for them. A resend acts once. */
export const resendId = z.string().regex(/^[\w-]{1,48}$/);
export const seatSchema = z.int().min(1).max(99);

const settings = z.strictObject({
  judged: z.boolean().default(false).describe("Whether the host is the judge, and sees the roles"),
  timed: z.boolean().default(true).describe("If not, the judge ends each wait by hand"),
  clocks: z
    .record(z.string().max(40), z.int().min(1).max(longestClock))
    .default({})
    .describe("Seconds, by the game's names for its clocks"),
  pauses: z
    .boolean()
    .default(true)
    .describe("If not, a wait ends with its last answer, and the match counts as one of bots"),
  standIns: z.boolean().default(true).describe("Whether bots take over abandoned seats"),
  graceSeconds: z
    .int()
    .min(0)
    .max(30)
    .optional()
    .describe("How long a vote stays open after its last ballot"),
  hideBallots: z
    .boolean()
    .optional()
    .describe("Whether players and spectators are shown only the latest vote's ballots"),
});

export const planSchema = z.strictObject({
  setUp: typedSchema.describe("The game's command that sets up a match"),
  title: wordsSchema(textLimits.title).nullable().default(null),
  kind: roomKindSchema.default("friendly"),
  together: z.boolean().default(false).describe("Whether speeches are spoken in one room"),
  settings: settings.prefault({}),
});

export const assignmentSchema = z.strictObject({
  holder: holderSchema,
  name: nameSchema.optional().describe("Left out, the seat keeps the name that it has"),
});
export type SeatAssignment = Infer<typeof assignmentSchema>;

export const requestAnswerSchema = z.strictObject({
  digits: z.string().max(10).describe("Those of the request, as in the room's `seatRequests`"),
  allow: z.boolean(),
});
export type SeatRequestAnswer = Infer<typeof requestAnswerSchema>;

export const startSchema = z.strictObject({
  bots: z.boolean().default(false).describe("Whether bots take the empty seats"),
  playedOn: playedOnSchema.optional().describe("The server's date, unless given"),
});
export type StartOptions = Infer<typeof startSchema>;

export const casterSchema = z.strictObject({
  delay: z.int().min(limits.casterDelay.least).max(limits.casterDelay.most),
});

/** `move-on` and `undo` are the judge's, and name the turn that they meant. */
export const controlSchema = z.discriminatedUnion("type", [
  z.strictObject({ id: resendId, type: z.enum(["pause", "resume", "break-off"]) }),
  z.strictObject({
    id: resendId,
    type: z.literal("add-time"),
    seconds: z.int().min(1).max(limits.timeAdded),
  }),
  z.strictObject({ id: resendId, type: z.enum(["move-on", "undo"]), turn: z.int() }),
  z.strictObject({ id: resendId, type: z.literal("stand-in"), seat: seatSchema }),
]);

type WithoutId<Each> = Each extends object ? Omit<Each, "id"> : never;
export type Control = WithoutId<Infer<typeof controlSchema>>;
