import { z } from "zod";
import { textLimits } from "../../../../engine/text.ts";
import type { Rejection } from "../../../../errors/rejection.ts";
import { makePath, schemaFault } from "../../../../errors/schema-fault.ts";
import { fault, faultAt } from "../../../../exchange/fault.ts";

const seat = z.int().min(1).max(9);
/** -1 is nobody. */
const choice = z.union([seat, z.literal(-1)]).transform((chosen) => (chosen < 0 ? null : chosen));
const seatKey = z.string().regex(/^[1-9]$/);
const pattern = z.record(seatKey, choice);

export const nightSchema = z.strictObject({
  Werewolf: choice.optional(),
  Seer: choice.optional(),
  Witch: z.literal(-1).optional(),
  "Witch antidote": choice.optional(),
  "Witch poison": choice.optional(),
  "Death Message": z.array(seat).max(9).optional(),
});

export const daytimeSchema = z.strictObject({
  "Voting Pattern": pattern.optional(),
  "Voting Pattern (Round 2)": pattern.optional(),
  "Voting Result": choice.optional(),
  suicide: choice.optional(),
});

/** `game_state` without its nights and days. */
export const summarySchema = z.strictObject({
  roles: z.record(seatKey, z.enum(["Werewolf", "Villager", "Seer", "Witch", "Hunter"])),
  final: z.record(seatKey, z.enum(["in_game", "killed", "poisoned", "exiled", "suicide"])),
  "Game Result": z.enum(["Werewolves Win", "The good side wins"]),
  "Automatically Passed for Not Speaking": z.unknown().optional(),
  player_id: z.unknown().optional(),
});

/** The other keys describe the video, and hold nothing of the match. */
export const fileSchema = z.object({
  game_state: z.record(z.string(), z.unknown()),
  origin: z.string().optional(),
  audio: z
    .record(
      z.string(),
      z.object({
        text: z.string().max(textLimits.speech).nullish(),
        duration: z.union([z.string(), z.number()]).nullish(),
      }),
    )
    .optional(),
  task_time: z.record(z.string(), z.array(z.number()).max(2)).optional(),
});

export type FanLangFile = z.infer<typeof fileSchema>;
export type FanLangSummary = z.infer<typeof summarySchema>;

export interface FanLangRound {
  readonly night: z.infer<typeof nightSchema>;
  readonly daytime: z.infer<typeof daytimeSchema>;
}

export function unreadable(path: string | undefined, name: string): Rejection {
  const en = `Fupan cannot read “${name}” in a FanLang-9 file, and will not guess at it.`;
  const zh = `无法识别 FanLang-9 文件里的“${name}”。`;
  return fault(path, "fanlang-unknown", en, zh);
}

/** Like `parseInput`, for the part of a file at `path`. An unknown key is refused by name. */
export function parsePart<Output>(
  schema: z.ZodType<Output>,
  part: unknown,
  path: string[],
): Output {
  const result = schema.safeParse(part, { reportInput: true });
  if (result.success) return result.data;
  for (const issue of result.error.issues) {
    const place = [...path, ...issue.path];
    const [key] = issue.code === "unrecognized_keys" ? issue.keys : [];
    if (key !== undefined) throw unreadable(makePath([...place, key]), key.slice(0, 60));
    if (issue.code === "invalid_value" && typeof issue.input === "string") {
      throw unreadable(makePath(place), issue.input.slice(0, 60));
    }
  }
  const { refusal, path: inner } = schemaFault(result.error, part);
  throw faultAt(makePath(inner ? [...path, inner] : path), refusal);
}
