import { z } from "zod";
import { refusal } from "../../../../engine/refusal.ts";
import { textLimits } from "../../../../engine/text.ts";
import { wordsSchema } from "../../../../engine/text-schema.ts";
import { refusedAs } from "../../../../errors/schema-fault.ts";
import { seatLimits } from "../../rules/board.ts";

// The values that several parts of a sheet hold.

const notASeat = refusal("not-a-seat", "This key must be a seat's number.", "这里应填座位号。");

export const seat = z.int().min(1).max(seatLimits.most);
export const seats = z.array(seat).max(seatLimits.most);
export const seatKey = z
  .string()
  .refine((key) => /^[1-9]\d?$/.test(key), refusedAs(notASeat))
  .meta({ pattern: "^[1-9]\\d?$" });
export const choices = z.record(seatKey, seat.nullable());
export const reason = wordsSchema(textLimits.reason);
export const roleName = wordsSchema(textLimits.name * 2).describe(
  "A role's id, or a key of `customRoles`",
);
