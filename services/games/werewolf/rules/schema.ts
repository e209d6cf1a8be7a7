import { z } from "zod";
import { textLimits } from "../../../engine/text.ts";
import { idOrCustomSchema, textSchema } from "../../../engine/text-schema.ts";
import { groups, skillIds } from "../roles/role.ts";
import { seatLimits } from "./board.ts";
import type { Command } from "./commands.ts";
import { longestPlan } from "./day/claims.ts";
import { type HouseRules, switches, switchNames } from "./house-rules.ts";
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

const card = z.strictObject({
  role,
  group: z.enum(groups).optional(),
  count: z.int().min(1).max(seatLimits.most),
});

export const claimSchema: z.ZodType<Claim, Claim> = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("role"), seat, role }),
  z.strictObject({
    kind: z.literal("check"),
    seat,
    target: seat,
    finding: z.enum(["wolf", "good"]),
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
  command("set-up", { board: z.array(card).max(seatLimits.most), rules: rulesSchema }),
  command("deal", {}),
  command("assign", { roles: z.array(role).max(seatLimits.most) }),
  command("nightfall", {}),
  command("identify", { holdings: z.array(z.strictObject({ seat, role })).max(seatLimits.most) }),
  command("act", { skill: z.enum(skillIds), target: seat }),
  command("pack-picks", { picks: choices, lot: seat.nullable().optional() }),
  command("pass", {}),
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
