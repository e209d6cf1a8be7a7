import { z } from "zod";
import { nameSchema } from "../../../clubs/names.ts";
import { namedSchema, optionalText, typedSchema } from "../../../engine/reply-schemas.ts";
import { textLimits, wordsSchema } from "../../../engine/text-schema.ts";
import { mostTimeAdded } from "../../../rooms/controls.ts";
import { clockLimits } from "../../../rooms/plan.ts";
import type { ListedRoom, RoomInfo, RoomView, ToRoom } from "../../../rooms/replies.ts";
import { roomLimits } from "../../../rooms/room.ts";
import { clubParams, clubPath } from "../../api.ts";
import { replying } from "../matches/replies.ts";

export const roomsPath = `${clubPath}/rooms`;
export const roomPath = `${roomsPath}/:code`;
export const joinPath = "/api/rooms/:code";

const code = z.string().max(40).describe(`The room's ${roomLimits.codeDigits} digits`);
const ownId = z.string().regex(/^[\w-]{1,48}$/);
const kind = z.enum(["official", "friendly"]);

export const seatSchema = z.int().min(1).max(99);
const holderSchema = z.enum(["phone", "judge", "bot"]);
export const joinParams = z.object({ code });
export const roomParams = clubParams.extend({ code });
export const seatParams = roomParams.extend({ seat: z.coerce.number().pipe(seatSchema) });

const settings = z.strictObject({
  judged: z.boolean().default(false).describe("Whether the host is the judge, and sees the roles"),
  timed: z.boolean().default(true).describe("If not, the judge ends each wait by hand"),
  clocks: z
    .record(z.string().max(40), z.int().min(clockLimits.least).max(clockLimits.most))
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
  kind: kind.default("friendly"),
  together: z.boolean().default(false).describe("Whether speeches are spoken in one room"),
  settings: settings.prefault({}),
});

export const assignmentSchema = z.strictObject({
  holder: holderSchema,
  name: nameSchema.optional(),
});

export const joinSeatParams = joinParams.extend({ seat: seatParams.shape.seat });

export const requestAnswerSchema = z.strictObject({
  digits: z.string().max(10).describe("Those of the request, as in the room's `seatRequests`"),
  allow: z.boolean(),
});

export const controlSchema = z.discriminatedUnion("type", [
  z.strictObject({ id: ownId, type: z.enum(["pause", "resume", "break-off"]) }),
  z.strictObject({
    id: ownId,
    type: z.literal("add-time"),
    seconds: z.int().min(1).max(mostTimeAdded),
  }),
  z.strictObject({ id: ownId, type: z.enum(["move-on", "undo"]), turn: z.int() }),
  z.strictObject({ id: ownId, type: z.literal("stand-in"), seat: seatSchema }),
]);

export const toRoomSchema: z.ZodType<ToRoom> = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("answer"),
    id: ownId,
    prompt: z.string().max(64),
    seat: seatSchema.optional(),
    command: typedSchema,
  }),
  z.strictObject({ type: z.literal("resume"), id: ownId }),
  z.strictObject({ type: z.literal("ping") }),
]);

const roomView: z.ZodType<RoomView> = z.object({
  code: z.string(),
  club: z.object({ slug: z.string(), name: z.string() }),
  game: z.string(),
  board: z.string(),
  setUp: typedSchema,
  title: optionalText,
  kind,
  together: z.boolean(),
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
  seats: z.array(
    z.object({
      seat: z.int(),
      holder: holderSchema.nullable(),
      name: optionalText,
      online: z.boolean().nullable(),
    }),
  ),
  match: z.object({ id: z.string(), status: z.enum(["live", "over", "broken-off"]) }).nullable(),
  casterDelay: z.int().nullable(),
  seatRequests: z.array(z.object({ seat: z.int(), digits: z.string() })),
  phoneChanges: z.array(z.object({ seat: z.int(), times: z.int() })),
  standInsDue: z.array(z.int()),
});

export const doorReply = replying<RoomInfo>(
  z.object({
    room: roomView,
    names: z.array(z.string()),
    ownName: optionalText,
    ownSeat: z.int().nullable(),
    host: z.boolean(),
  }),
);

export const seatReply = z.object({
  seat: z.int(),
  key: optionalText.describe("Opens this seat alone. It is shown only now."),
});

export const seatRequestReply = z.object({
  seat: z.int(),
  key: z.string().describe("Opens the seat once the host allows it. It is shown only now."),
  digits: z.string().describe("By these the host tells this request from another"),
});

export const roomListReply = replying<{ rooms: readonly ListedRoom[] }>(
  z.object({
    rooms: z.array(
      z.object({
        code: z.string(),
        game: z.string(),
        title: optionalText,
        board: z.string(),
        seats: z.int(),
        taken: z.int(),
        playing: z.boolean(),
        match: optionalText,
        host: namedSchema,
        hostLeft: z.boolean(),
        mayOverrule: z.boolean(),
      }),
    ),
  }),
);
