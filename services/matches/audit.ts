import { brokenLink } from "../../db/log/hash.ts";
import type { LogRow } from "../../db/log/read.ts";
import type { Derived } from "../../db/log/rows.ts";
import { foldRecord } from "../engine/history/record.ts";
import { type Games, gameAmong } from "../games/server-game.ts";
import type { Listed } from "./batches.ts";
import { derive, eventOf, textsOf } from "./rows.ts";

// What `rebuild` and `verify` have in common.

/** The sequence of the first event that is missing, or not as it was written. */
export function firstDamage({ length }: Listed, rows: readonly LogRow[]): number | null {
  // The chain cannot show that its own end was cut off; the length that was noted can.
  const cutShort = rows.length < Math.max(length, 1) ? rows.length + 1 : null;
  return brokenLink(rows) ?? cutShort;
}

export function deriveAfresh(games: Games, listed: Listed, rows: readonly LogRow[]): Derived {
  const { game } = gameAmong(games, listed.game);
  return derive(listed.id, game, foldRecord(game, rows.map(eventOf)), textsOf(rows));
}
