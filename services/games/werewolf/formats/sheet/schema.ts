import { z } from "zod";
import { refusal } from "../../../../engine/refusal.ts";
import { textLimits } from "../../../../engine/text.ts";
import { wordsSchema } from "../../../../engine/text-schema.ts";
import { refusedAs } from "../../../../errors/schema-fault.ts";
import { untilFault } from "../../../../exchange/file/until-fault.ts";
import { fileLimits } from "../../../../exchange/limits.ts";
import {
  aboutMatch,
  playerSchema,
  schemaAddress,
  sheetFormat,
} from "../../../../exchange/sheet-fields.ts";
import { groups } from "../../roles/role.ts";
import { seatLimits } from "../../rules/board.ts";
import { claimSchema, longestSpeechSeconds, rulesSchema } from "../../rules/schema.ts";
import { directions } from "../../rules/stage.ts";
import { places } from "./places.ts";

const notASeat = refusal("not-a-seat", "This key must be a seat's number.", "这里应填座位号。");

const seat = z.int().min(1).max(seatLimits.most);
const seats = z.array(seat).max(seatLimits.most);
const seatKey = z.string().refine((key) => /^[1-9]\d?$/.test(key), refusedAs(notASeat));
const choices = z.record(seatKey.meta({ pattern: "^[1-9]\\d?$" }), seat.nullable());
const reason = wordsSchema(textLimits.reason);
/** The notes of one step are joined on import, and exported as one. */
const note = wordsSchema(textLimits.note * 20);
const position = { at: z.enum(places), skip: z.int().min(0).max(1_000).optional() };

const ballots = z
  .array(choices.nullable())
  .max(2)
  .describe("Voter to target, the runoff second. A ruled vote that was not written down is null.");

const night = z.strictObject({
  kill: seat.nullish(),
  picks: choices.optional().describe("Wolf to target, where the pack pointed at different seats"),
  guard: seat.nullish(),
  save: z.boolean().nullish().describe("True if the antidote went to the knifed seat"),
  poison: seat.nullish(),
  check: seat.nullish().describe("The seer's, or the psychic's on a board with no seer"),
  commune: seat.nullish().describe("The psychic's check, on a board that also has a seer"),
  charm: seat.nullish().describe("The wolf beauty's"),
  inspect: seat.nullish().describe("The gargoyle's"),
  dream: seat.nullish().describe("The dreamer's"),
  fear: seat.nullish().describe("The nightmare's"),
  curse: seat.nullish().describe("The crow's"),
  model: seat.nullish().describe("The half-blood's, on night 1"),
  learn: seat.nullish().describe("The seat whose role the mechanical wolf learns"),
  copied: seat.nullish().describe("The target of the skill that the mechanical wolf has learned"),
  ruling: z.strictObject({ deaths: seats, reason }).optional(),
});

const take = seat.nullish().describe("Whom the exploding white wolf king takes with him");

const election = z.strictObject({
  candidates: seats.optional().describe("Left out of a postponed election"),
  withdrawn: seats.optional(),
  ballots: ballots.optional(),
  explode: seat.nullish(),
  take,
  ruling: z.strictObject({ elected: seat.nullable(), reason }).optional(),
});

const day = z.strictObject({
  duel: seat.nullish().describe("Whom the knight duels, before any explosion or vote"),
  ballots: ballots.optional(),
  explode: seat.nullish(),
  take,
  ruling: z
    .strictObject({
      before: seats.optional(),
      exiled: seat.nullish(),
      after: seats.optional(),
      reason: reason.optional(),
    })
    .optional(),
});

function asideOf<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<typeof position & { type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ ...position, type: z.literal(type), ...fields });
}

const noted = { note: note.optional() };
const aside = z.discriminatedUnion("type", [
  asideOf("speak", {
    seat,
    speech: wordsSchema(textLimits.speech).optional(),
    seconds: z.number().min(0).max(longestSpeechSeconds).optional(),
    ...noted,
  }),
  asideOf("whisper", { seat, words: wordsSchema(textLimits.note), ...noted }),
  asideOf("claim", { claim: claimSchema, ...noted }),
  asideOf("order", { first: seat, direction: z.enum(directions), ...noted }),
  asideOf("withdraw", { seat, ...noted }),
  asideOf("shoot", { seat, target: seat, ...noted }),
  asideOf("pass-badge", { to: seat.nullable(), ...noted }),
  asideOf("put-out", { seats, reason, ...noted }),
  asideOf("move-badge", { to: seat.nullable(), reason, ...noted }),
  asideOf("note", { note }),
]);

const round = z.strictObject({
  night,
  election: election.optional(),
  day: day.optional(),
  shots: choices.optional().describe("Shooter to target"),
  badge: choices.optional().describe("Old holder to new holder, or null if torn"),
  asides: untilFault(aside, fileLimits.events)
    .optional()
    .describe("Speeches, claims, notes and rulings, in the order in which they came"),
});

const result = z.strictObject({
  winner: z.enum(["wolves", "good", "other"]),
  winners: seats.optional().describe("Only with the winner `other`"),
  called: reason.optional().describe("Why the judge ended the match"),
  at: position.at.optional().describe("Where in the last round it was called"),
  skip: position.skip,
});

/** All but the rounds, which cannot be judged until the roles are known. */
export const headSchema = z.strictObject({
  $schema: schemaAddress,
  format: z.literal(sheetFormat),
  game: z.literal("werewolf"),
  ...aboutMatch,
  rules: rulesSchema.optional(),
  customRoles: z
    .record(wordsSchema(textLimits.name), z.strictObject({ group: z.enum(groups) }))
    .optional(),
  seats: z
    .array(
      z.strictObject({
        seat,
        role: wordsSchema(textLimits.name * 2).describe("A role's id, or a key of `customRoles`"),
        player: playerSchema,
      }),
    )
    .min(seatLimits.least)
    .max(seatLimits.most),
  rounds: z.unknown(),
  result: result.nullish(),
});

export const sheetSchema = headSchema
  .extend({ rounds: untilFault(round, fileLimits.rounds) })
  .meta({ title: "Fupan match sheet", description: "One match of Werewolf, round by round." });

export type Sheet = z.infer<typeof sheetSchema>;
export type SheetHead = z.infer<typeof headSchema>;
export type SheetRound = z.infer<typeof round>;
export type SheetResult = z.infer<typeof result>;
export type SheetAside = z.infer<typeof aside>;

export function sheetJsonSchema(): object {
  return z.toJSONSchema(sheetSchema, { io: "input" });
}
