import { z } from "zod";
import { chargeFields, foulNameSchema } from "../../../../engine/history/foul-schema.ts";
import { foulLimit } from "../../../../engine/history/fouls.ts";
import { textLimits } from "../../../../engine/text.ts";
import { wordsSchema } from "../../../../engine/text-schema.ts";
import { untilFault } from "../../../../exchange/file/until-fault.ts";
import { fileLimits } from "../../../../exchange/limits.ts";
import {
  aboutMatch,
  playerSchema,
  schemaAddress,
  sheetFormat,
} from "../../../../exchange/sheet-fields.ts";
import { groups } from "../../roles/role.ts";
import { mostSpare, seatLimits } from "../../rules/board.ts";
import {
  claimSchema,
  customRuleSchema,
  longestSpeechSeconds,
  rulesSchema,
} from "../../rules/schema.ts";
import { daySkills } from "../../rules/skills/index.ts";
import { directions } from "../../rules/stage.ts";
import { choices, reason, roleName, seat, seats } from "./fields.ts";
import { nightSchema } from "./night-schema.ts";
import { places } from "./places.ts";

/** The notes of one step are joined on import, and exported as one. */
const note = wordsSchema(textLimits.note * 20);
const position = { at: z.enum(places), skip: z.int().min(0).max(1_000).optional() };

const ballots = z
  .array(choices.nullable())
  .max(2)
  .describe("Voter to target, the runoff second. A ruled vote that was not written down is null.");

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
  dq: seats.nullish().describe("Seats disqualified before the day's speeches"),
  debate: z
    .strictObject({ seat, won: z.boolean() })
    .nullish()
    .describe("The debater's opponent, and whether the debater won"),
  accuse: seat.nullish().describe("The detective's seat, in place of a vote"),
  callsPk: z.boolean().nullish().describe("True if the sheriff called several seats"),
  voided: choices
    .nullish()
    .describe("The vote that the prince made void; `ballots` holds the later ones"),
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
  asideOf("declare", {
    skill: z.enum(daySkills.map(({ id }) => id)),
    seat,
    target: seat.optional(),
    ...noted,
  }),
  asideOf("settle-debate", { won: z.boolean(), ...noted }),
  asideOf("call-pk", noted),
  asideOf("disqualify", { seats, ...noted }),
  asideOf("note", { note }),
]);

const round = z.strictObject({
  night: nightSchema,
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

const foul = z.strictObject({
  ...chargeFields,
  name: foulNameSchema.optional(),
  reason: reason.optional(),
  step: z.int().min(0).optional().describe("How many steps of play came before it"),
});

/** All but the rounds, which cannot be judged until the roles are known. */
export const headSchema = z.strictObject({
  $schema: schemaAddress,
  format: z.literal(sheetFormat),
  game: z.literal("werewolf"),
  ...aboutMatch,
  rules: rulesSchema.optional(),
  customRoles: z
    .record(
      wordsSchema(textLimits.name),
      z.strictObject({ group: z.enum(groups), rule: customRuleSchema.optional() }),
    )
    .optional(),
  seats: z
    .array(
      z.strictObject({
        seat,
        role: roleName,
        player: playerSchema,
      }),
    )
    .min(seatLimits.least)
    .max(seatLimits.most),
  spare: z.array(roleName).max(mostSpare).nullish().describe("The cards that were not dealt"),
  rounds: z.unknown(),
  result: result.nullish(),
  fouls: untilFault(foul, foulLimit).optional(),
});

export const sheetSchema = headSchema
  .extend({ rounds: untilFault(round, fileLimits.rounds) })
  .meta({ title: "Fupan match sheet", description: "One match of Werewolf, round by round." });

export type Sheet = z.infer<typeof sheetSchema>;
export type SheetHead = z.infer<typeof headSchema>;
export type SheetRound = z.infer<typeof round>;
export type SheetResult = z.infer<typeof result>;
export type SheetFoul = z.infer<typeof foul>;
export type SheetAside = z.infer<typeof aside>;

export function sheetJsonSchema(): object {
  return z.toJSONSchema(sheetSchema, { io: "input" });
}
