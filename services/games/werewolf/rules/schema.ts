import { z } from "zod";
import { textLimits } from "../../../engine/text.ts";
import { idOrCustomSchema, textSchema } from "../../../engine/text-schema.ts";
import {
  type CustomRule,
  customEffects,
  customLimits,
  lastPlace,
  repeatLimits,
} from "../roles/custom-rule.ts";
import { builtInRoles } from "../roles/index.ts";
import { groups } from "../roles/role.ts";
import { mostSpare, seatLimits } from "./board.ts";
import type { Command } from "./commands.ts";
import { longestPlan } from "./day/claims.ts";
import { type HouseRules, switches, switchNames } from "./house-rules.ts";
import { daySkills, skillIds } from "./skills/index.ts";
import { directions } from "./stage.ts";
import type { Claim } from "./state.ts";

/** The longest that one speech may be said to have taken. */
export const longestSpeechSeconds = 3_600;

const seat = z.int().min(1).max(seatLimits.most);
const seats = z.array(seat).max(seatLimits.most);
const choices = z.record(z.string().regex(/^[1-9]\d?$/), seat.nullable());
const reason = textSchema(textLimits.reason);

const role = idOrCustomSchema.describe("A built-in role's id, or `custom:` and a name");

const switchSchemas = switchNames.map((name) => [name, z.literal(switches[name]).optional()]);
export const rulesSchema = z.strictObject(Object.fromEntries(switchSchemas)) as z.ZodType<
  Partial<HouseRules>,
  Partial<HouseRules>
>;

const finding = z.enum(["wolf", "good"]);

const calledRoles = builtInRoles.flatMap(({ id, call }) => (call ? id : []));

export const customRuleSchema: z.ZodType<CustomRule, CustomRule> = z.strictObject({
  before: z
    .enum([lastPlace, ...calledRoles])
    .optional()
    .describe("It is called just before this role, or last; else where its effect usually is"),
  fromNight: z.int().min(1).max(customLimits.fromNight).optional(),
  seats: z
    .int()
    .min(0)
    .max(customLimits.seats)
    .optional()
    .describe("How many it names; 1 if left out"),
  uses: z
    .int()
    .min(1)
    .max(customLimits.uses)
    .optional()
    .describe("In a match; no limit if left out"),
  repeats: z.enum(repeatLimits).optional(),
  announced: z.boolean().optional().describe("Dawn announces the seats that it named"),
  pack: z.boolean().optional().describe("A wolf wakes with the pack unless this is false"),
  checksAs: finding.optional(),
  effect: z.enum(customEffects).optional(),
});

export const overrulingSchema = z.strictObject({
  finding: finding.optional(),
  role: role.optional(),
  answer: z.boolean().optional(),
});

const card = z.strictObject({
  role,
  group: z.enum(groups).optional(),
  count: z.int().min(1).max(seatLimits.most),
  rule: customRuleSchema.optional(),
});

export const claimSchema: z.ZodType<Claim, Claim> = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("role"), seat, role }),
  z.strictObject({
    kind: z.literal("check"),
    seat,
    target: seat,
    finding,
  }),
  z.strictObject({ kind: z.literal("plan"), seat, targets: z.array(seat).min(1).max(longestPlan) }),
  z.strictObject({ kind: z.literal("side"), seat, target: seat }),
  z.strictObject({ kind: z.literal("call"), seat, target: seat }),
]);

function command<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields });
}

export const commandSchema: z.ZodType<Command> = z.discriminatedUnion("type", [
  command("set-up", { board: z.array(card).max(seatLimits.most + mostSpare), rules: rulesSchema }),
  command("deal", {}),
  command("assign", { roles: z.array(role).max(seatLimits.most) }),
  command("set-aside", { cards: z.array(role).max(mostSpare) }),
  command("nightfall", {}),
  command("identify", { holdings: z.array(z.strictObject({ seat, role })).max(seatLimits.most) }),
  command("act", {
    skill: z.union([z.enum(skillIds), role]).describe("A built-in skill's id, or a custom role's"),
    target: seat.optional(),
    targets: seats.optional(),
    card: role.optional(),
    shown: overrulingSchema.optional(),
  }),
  command("pack-picks", { picks: choices, lot: seat.nullable().optional() }),
  command("pass", { attempt: seat.optional() }),
  command("whisper", { seat, words: textSchema(textLimits.note) }),
  command("dawn", { ruling: z.strictObject({ deaths: seats, reason }).optional() }),
  command("stand", { seats }),
  command("withdraw", { seat }),
  command("order", { first: seat, direction: z.enum(directions) }),
  command("speak", {
    seat,
    speech: textSchema(textLimits.speech).optional(),
    seconds: z.number().min(0).max(longestSpeechSeconds).optional(),
  }),
  command("close-speeches", {}),
  command("vote", {
    ballots: choices.nullable(),
    ruling: z.strictObject({ seat: seat.nullable(), reason }).optional(),
  }),
  command("explode", { seat, take: seat.optional() }),
  command("duel", { seat, target: seat }),
  command("declare", {
    skill: z.enum(daySkills.map(({ id }) => id)),
    seat,
    target: seat.optional(),
  }),
  command("settle-debate", { won: z.boolean() }),
  command("call-pk", {}),
  command("disqualify", { seats }),
  command("shoot", { seat, target: seat }),
  command("pass-badge", { to: seat.nullable() }),
  command("claim", { claim: claimSchema }),
  command("put-out", { seats, reason }),
  command("move-badge", { to: seat.nullable(), reason }),
  command("call-result", {
    winner: z.enum(["wolves", "good", "other"]),
    winners: seats.optional(),
    reason,
  }),
]);
