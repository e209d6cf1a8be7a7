import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { listMatches } from "../../matches/list.ts";
import { rescore } from "../points/rescore.ts";
import { leftOut } from "../seasons/left-out.ts";
import { named } from "../sql.ts";
import type { LatestResult } from "./replies.ts";

const resultsShown = 6;

type Placing = Pick<LatestResult, "id" | "label" | "leftOut" | "mvp">;

const unplaced = { label: null, leftOut: null, mvp: null };

async function rescoreEach(db: Db, matchIds: readonly string[]): Promise<void> {
  const { rows } = await sql<{ season_id: string; match_id: string }>`
    select season_id, match_id from season_matches
    where match_id = any(${matchIds}::uuid[])`.execute(db);
  for (const row of rows) await rescore(db, row.season_id, row.match_id);
}

async function placingsOf(db: Db, matchIds: readonly string[]): Promise<Placing[]> {
  await rescoreEach(db, matchIds);
  const { rows } = await sql<Placing>`
    select match_id as id, label, ${leftOut("placed")} as "leftOut", (
      select json_build_object('seat', seat, 'team', ${named("teams", sql`team_id`)},
        'points', points / 1000.0)
      from seat_scores
      where match_id = placed.match_id and mvp and confirmed_at is not null
      order by seat limit 1
    ) as mvp
    from season_matches as placed where match_id = any(${matchIds}::uuid[])`.execute(db);
  return rows;
}

export async function latestResults(db: Db, clubId: string): Promise<LatestResult[]> {
  const query = { status: "over", pageSize: resultsShown } as const;
  const { matches } = await listMatches(db, { clubId, onlyCounted: true }, query);
  const ids = matches.map(({ id }) => id);
  const placings = await placingsOf(db, ids);
  return matches.map((match) => {
    return { ...match, ...unplaced, ...placings.find(({ id }) => id === match.id) };
  });
}
