import { brokenLink } from "../../db/log/hash.ts";
import type { LogRow } from "../../db/log/read.ts";
import type { Derived } from "../../db/log/rows.ts";
import { type Games, gameAmong } from "../games/server-game.ts";
import { paced } from "../time-slices.ts";
import type { BatchedMatch } from "./batches.ts";
import { foldLog } from "./fold.ts";
import { derive, eventOf, textsOf } from "./rows.ts";

// What `rebuild` and `verify` have in common.

/** The sequence of the first event that is missing, or not as it was written. */
export async function firstDamage(
  { length }: Pick<BatchedMatch, "length">,
  rows: readonly LogRow[],
): Promise<number | null> {
  for await (const [place, row] of paced(rows.entries())) {
    const broken = brokenLink([row], rows[place - 1]);
    if (broken !== null) return broken;
  }
  // The chain cannot show that its own end was cut off; the length that was noted can.
  return rows.length < Math.max(length, 1) ? rows.length + 1 : null;
}

export async function deriveAfresh(
  games: Games,
  batched: Pick<BatchedMatch, "id" | "game">,
  rows: readonly LogRow[],
): Promise<Derived> {
  const { game } = gameAmong(games, batched.game);
  return derive(batched.id, game, await foldLog(game, rows.map(eventOf)), textsOf(rows));
}
