import { z } from "zod";
import { refusal } from "../../engine/refusal.ts";
import { type Infer, idSchema as id } from "../../engine/reply-schemas.ts";
import { textLimits } from "../../engine/text.ts";
import { wordsSchema } from "../../engine/text-schema.ts";
import { refusedAs } from "../../errors/schema-fault.ts";
import { awards, columns } from "./constants.ts";
import { amountSchema as points } from "./scheme.ts";

const badFoul = refusal("bad-foul", "A foul must cost points.", "违规必须扣分。");

const seat = z.int().min(1).max(99);
const entry = z.strictObject({
  id: id.describe("Made by the sender: a resend is stored once"),
  reason: wordsSchema(textLimits.reason),
});
const ofSeat = entry.extend({ matchId: id, seat });

/** What a judge writes in the ledger. */
export const newEntrySchema = z.discriminatedUnion("kind", [
  // The latest names the award's holder. A null seat gives it to nobody.
  ofSeat.extend({ kind: z.literal("award"), seat: seat.nullable(), award: z.enum(awards) }),
  ofSeat.extend({
    kind: z.literal("foul"),
    points: points.refine((given) => given < 0, refusedAs(badFoul)),
  }),
  // An adjustment adds to a column, and an override says what it comes to.
  ofSeat.extend({ kind: z.enum(["adjustment", "override"]), column: z.enum(columns), points }),
  // Outside any match. Points above zero are a bonus.
  entry.extend({
    kind: z.literal("penalty"),
    stageId: id,
    on: z.enum(["player", "team"]),
    whoId: id,
    points,
  }),
  entry.extend({ kind: z.literal("withdrawal"), entryId: id }),
]);
export type NewEntry = Infer<typeof newEntrySchema>;

/** What each kind of entry has of its own. */
export type EntryBody<Entry = NewEntry> = Entry extends unknown
  ? Omit<Entry, "id" | "reason">
  : never;
