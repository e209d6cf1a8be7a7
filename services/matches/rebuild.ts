import type { Db } from "../../db/connection.ts";
import { brokenLink } from "../../db/log/hash.ts";
import { readLogs } from "../../db/log/read.ts";
import { type Replacement, replaceDerived } from "../../db/log/write.ts";
import { retrying } from "../../db/retry.ts";
import { foldRecord } from "../games/record/record.ts";
import { type Games, gameAmong } from "./games.ts";
import { derive, eventOf, textsOf } from "./rows.ts";

export interface Damage {
  readonly match: string;
  /** The first event that is missing, or not as it was written. */
  readonly sequence: number;
}

export interface Rebuilt {
  readonly matches: number;
  /** These were left as they were. */
  readonly damaged: readonly Damage[];
}

interface Listed {
  readonly id: string;
  readonly game: string;
  readonly length: number;
}

const matchesPerStatement = 50;

async function rebuildBatch(db: Db, games: Games, batch: readonly Listed[]): Promise<Damage[]> {
  const logs = await readLogs(
    db,
    batch.map(({ id }) => id),
  );
  const damaged: Damage[] = [];
  const replacements: Replacement[] = [];
  for (const { id, game: gameId, length } of batch) {
    const rows = logs.get(id) ?? [];
    // The chain cannot show that its own end was cut off; the length that was noted can.
    const cutShort = rows.length < Math.max(length, 1) ? rows.length + 1 : null;
    const sequence = brokenLink(rows) ?? cutShort;
    if (sequence !== null) {
      damaged.push({ match: id, sequence });
      continue;
    }
    const { game } = gameAmong(games, gameId);
    const record = foldRecord(game, rows.map(eventOf));
    replacements.push({ ...derive(id, game, record, textsOf(rows)), lengthBefore: length });
  }
  await replaceDerived(db, replacements);
  return damaged;
}

/** Derives the rows of every match, or of one club's, afresh. Matches may go on meanwhile. */
export async function rebuildMatches(db: Db, games: Games, clubId?: string): Promise<Rebuilt> {
  let query = db.selectFrom("matches").select(["id", "game", "length"]).orderBy("id");
  if (clubId) query = query.where("club_id", "=", clubId);
  const listed = await query.execute();
  const damaged: Damage[] = [];
  for (let start = 0; start < listed.length; start += matchesPerStatement) {
    const batch = listed.slice(start, start + matchesPerStatement);
    damaged.push(...(await retrying(() => rebuildBatch(db, games, batch))));
  }
  return { matches: listed.length - damaged.length, damaged };
}
