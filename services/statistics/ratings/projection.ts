import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type ClubGame, inClubGame, type Projection } from "../../projections/projection.ts";
import { results } from "../../projections/results.ts";
import { pacedMap } from "../../time-slices.ts";
import { countMatches, holdsLock, json, optimisticLock, startOver } from "../rollups/marks.ts";
import type { Sql } from "../scope.ts";
import { type Changes, makeChanges, strengthBefore } from "./changes.ts";
import {
  type Batch,
  earliestMark,
  place,
  readBatch,
  readStrengths,
  writeStrengths,
} from "./store.ts";
import type { Strength, Strengths } from "./strength.ts";

// Each rating depends on all the matches before it. So when the past changes, the matches since are
// taken back, the latest first, and rated again. That ends exactly where starting afresh would.

const matchesPerStep = 200;

async function takeBack(
  db: Db,
  clubGame: ClubGame,
  from: string | null,
  size: number,
): Promise<Sql> {
  const { rows } = await sql<{ id: string; changes: Changes }>`
    select match_id as id, changes from rated_matches
    where ${inClubGame(clubGame)} and place >= ${from} order by place desc limit ${size}`.execute(
    db,
  );
  const earlier = new Map<string, Strength | null>();
  for (const { changes } of rows) {
    for (const [key, change] of Object.entries(changes)) earlier.set(key, strengthBefore(change));
  }
  return sql`${writeStrengths(clubGame, earlier)}
    delete from rated_matches
    where match_id = any(${rows.map(({ id }) => id)}::uuid[]) and ${holdsLock}`;
}

async function goOn(db: Db, clubGame: ClubGame, { matches, marks, next }: Batch): Promise<Sql> {
  const { clubId, game } = clubGame;
  const strengths = await readStrengths(db, clubGame, matches);
  // OpenSkill is some 370 modules, which few commands need.
  const { rateMatch } = await import("./model.ts");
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
  return sql`${writeStrengths(clubGame, moved)},
    answered as (
      delete from stale
      where kind = 'ratings' and ${inClubGame(clubGame)} and bucket < ${next ?? "z"}
        and id = any(${marks}::uuid[]) and ${holdsLock}
    ),
    continued as (
      insert into stale (club_id, game, kind, bucket)
      select ${clubId}::uuid, ${game}, 'ratings', ${next}::text
      where ${next}::text is not null and ${holdsLock}
    )
    insert into rated_matches
    select * from jsonb_populate_recordset(null::rated_matches, ${json(rated.flat())}) where ${holdsLock}`;
}

/** One whole step, back or on. False if there was nothing to do. Any number of servers may try. */
export async function stepRatings(
  db: Db,
  clubGame: ClubGame,
  size: number = matchesPerStep,
): Promise<boolean> {
  const lock = await optimisticLock(db, clubGame, "ratings");
  const batch = lock && (await readBatch(db, clubGame, size));
  if (!batch) return false;
  const write = batch.overtaken
    ? await takeBack(db, clubGame, batch.from, size)
    : await goOn(db, clubGame, batch);
  await sql`with ${lock}, ${write}`.execute(db);
  return true;
}

/** How many matches would have to be rated, or rated again, counted no further than `most`. */
export async function backlogOf(db: Db, clubGame: ClubGame, most: number): Promise<number> {
  return countMatches(db, clubGame, most, sql`${place} >= (${earliestMark(clubGame)})`);
}

export const ratings: Projection = {
  name: "ratings",
  after: results,
  behind: () => sql`select club_id, game from stale where kind = 'ratings'`,
  step: stepRatings,
  markStale(db, clubGame) {
    const fromTheStart = sql`values ('ratings', '')`;
    return startOver(db, clubGame, "ratings", ["ratings", "rated_matches"], fromTheStart);
  },
};
