import { z } from "zod";
import { textLimits } from "../../../engine/text.ts";
import { idOrCustomSchema, textSchema } from "../../../engine/text-schema.ts";
import type { Command } from "./commands.ts";
import { cardNames, deck } from "./deck.ts";
import { identities, seatLimits } from "./options.ts";
import { phases } from "./state.ts";

const seat = z.int().min(1).max(seatLimits.most);
const card = z.int().min(1).max(deck.length);
const cards = z.array(card).max(deck.length);
const word = z.string().regex(/^[a-z-]{1,40}$/);
export const pinned = { throws: z.array(z.int().min(0).max(deck.length)).max(2_000).optional() };
const perSeat = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).max(seatLimits.most);

export const optionsSchema = z
  .strictObject({
    secondUsurper: z.boolean(),
    secondOutlaw: z.boolean(),
    beginners: z.boolean(),
    discordCancellable: z.boolean(),
    reshuffles: z.int().min(0).max(99).nullable(),
    rounds: z.int().min(1).max(999).nullable(),
  })
  .partial();

const cast = z.strictObject({
  identity: z.enum(identities),
  general: idOrCustomSchema.describe(
    "A built-in general's id, or with physical cards, `custom:` and a name",
  ),
});

const arranged = cast.extend({
  hp: z.int().min(1).max(9).optional(),
  hand: cards.optional(),
  equipment: cards.optional(),
  judgement: z
    .array(z.strictObject({ card, as: z.enum(cardNames).optional() }))
    .max(9)
    .optional(),
  dead: z.boolean().optional(),
});

export const answerSchema = z.strictObject({
  seat,
  as: word,
  via: word.nullable().optional(),
  cards: cards.optional(),
  targets: perSeat(seat).optional(),
});

export const commandSchema: z.ZodType<Command> = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("set-up"),
    seats: z.int(),
    options: optionsSchema,
    physical: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("deal"), ...pinned }),
  z.strictObject({
    type: z.literal("arrange"),
    players: perSeat(arranged),
    pile: cards,
    discard: cards.optional(),
    rest: z.enum(["under", "removed"]).optional(),
    turn: seat,
    phase: z.enum(phases),
    ...pinned,
  }),
  answerSchema.extend({ type: z.literal("choose"), ...pinned }),
  z.strictObject({ type: z.literal("pass"), ...pinned }),
  z.strictObject({ type: z.literal("gather"), answers: perSeat(answerSchema), ...pinned }),
  z.strictObject({ type: z.literal("cast"), players: perSeat(cast) }),
  z.strictObject({ type: z.literal("kill"), seat, killer: seat.nullable() }),
  z.strictObject({
    type: z.literal("call-result"),
    winner: z.enum(["lord", "outlaw", "usurper", "draw"]),
    usurper: seat.optional(),
    reason: textSchema(textLimits.reason),
  }),
]);
