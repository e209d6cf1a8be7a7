import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { pacedMap } from "../../time-slices.ts";
import { countMatches, isOurTurn, json, type Ledger, of, takeTurn } from "../rollups/ledger.ts";
import type { Sql } from "../scope.ts";
import { type Changes, makeChanges, strengthBefore } from "./changes.ts";
import { rateMatch, type Strength, type Strengths } from "./model.ts";
import {
  type Batch,
  earliestMark,
  place,
  readBatch,
  readStrengths,
  writeStrengths,
} from "./store.ts";

// Each rating depends on all the matches before it. So when the past changes, the matches since are
// taken back, the latest first, and rated again. That ends exactly where starting afresh would.

const matchesPerStep = 200;

async function takeBack(db: Db, ledger: Ledger, from: string | null, size: number): Promise<Sql> {
  const { rows } = await sql<{ id: string; changes: Changes }>`
    select match_id as id, changes from rated_matches
    where ${of(ledger)} and place >= ${from} order by place desc limit ${size}`.execute(db);
  const earlier = new Map<string, Strength | null>();
  for (const { changes } of rows) {
    for (const [key, change] of Object.entries(changes)) earlier.set(key, strengthBefore(change));
  }
  return sql`${writeStrengths(ledger, earlier)}
    delete from rated_matches
    where match_id = any(${rows.map(({ id }) => id)}::uuid[]) and ${isOurTurn}`;
}

async function goOn(db: Db, ledger: Ledger, { matches, marks, next }: Batch): Promise<Sql> {
  const { clubId, game } = ledger;
  const strengths = await readStrengths(db, ledger, matches);
  const moved: Strengths = new Map();
  const rated = await pacedMap(matches, (match) => {
    const after = rateMatch(match, strengths);
    if (after.size === 0) return [];
    const changes = makeChanges(strengths, after);
    for (const [key, strength] of after) {
      strengths.set(key, strength);
      moved.set(key, strength);
    }
    return { match_id: match.id, club_id: clubId, game, place: match.place, changes };
  });
  return sql`${writeStrengths(ledger, moved)},
    answered as (
      delete from stale
      where kind = 'ratings' and ${of(ledger)} and bucket < ${next ?? "z"}
        and id = any(${marks}::uuid[]) and ${isOurTurn}
    ),
    continued as (
      insert into stale (club_id, game, kind, bucket)
      select ${clubId}::uuid, ${game}, 'ratings', ${next}::text
      where ${next}::text is not null and ${isOurTurn}
    )
    insert into rated_matches
    select * from jsonb_populate_recordset(null::rated_matches, ${json(rated.flat())}) where ${isOurTurn}`;
}

/** One whole step, back or on. False if there was nothing to do. Any number of servers may try. */
export async function stepRatings(
  db: Db,
  ledger: Ledger,
  size: number = matchesPerStep,
): Promise<boolean> {
  const turn = await takeTurn(db, ledger, "ratings");
  const batch = await readBatch(db, ledger, size);
  if (!batch) return false;
  const write = batch.overtaken
    ? await takeBack(db, ledger, batch.from, size)
    : await goOn(db, ledger, batch);
  await sql`with ${turn}, ${write}`.execute(db);
  return true;
}

/** How many matches would have to be rated, or rated again, counted no further than `most`. */
export async function backlogOf(db: Db, ledger: Ledger, most: number): Promise<number> {
  return countMatches(db, ledger, most, sql`${place} >= (${earliestMark(ledger)})`);
}
