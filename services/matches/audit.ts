import type { Db } from "../../db/connection.ts";
import { brokenLink } from "../../db/log/hash.ts";
import type { LogRow } from "../../db/log/read.ts";
import type { Derived } from "../../db/log/rows.ts";
import { foldRecord } from "../games/record/record.ts";
import { type Games, gameAmong } from "./games.ts";
import { derive, eventOf, textsOf } from "./rows.ts";

// What `rebuild` and `verify` have in common.

export interface Listed {
  readonly id: string;
  readonly game: string;
  readonly length: number;
}

const matchesInBatch = 50;

/** Every match, or every one of a club, the earliest first and a few at a time. */
export async function batchesOf(db: Db, clubId?: string): Promise<Listed[][]> {
  let query = db.selectFrom("matches").select(["id", "game", "length"]).orderBy("created_at");
  if (clubId) query = query.where("club_id", "=", clubId);
  const listed = await query.execute();
  return Array.from({ length: Math.ceil(listed.length / matchesInBatch) }, (_, index) => {
    return listed.slice(index * matchesInBatch, (index + 1) * matchesInBatch);
  });
}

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
