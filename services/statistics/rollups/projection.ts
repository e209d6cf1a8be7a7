import { sql } from "kysely";
import { inClubGame, type Projection } from "../../projections/projection.ts";
import { results } from "../../projections/results.ts";
import { ratings } from "../ratings/projection.ts";
import { countMatches, isCounted, startOver } from "./marks.ts";
import { stepRollups } from "./recount.ts";

/** In matches: from when a club has rollups, and from when its seats are too many to count. */
export const clubSizes = { rolledUp: 500, neverCounted: 10_000 };

export const rollups: Projection = {
  name: "rollups",
  after: results,
  // A small club's figures are counted when asked for, so its own marks wait until it has grown.
  behind: ratings.behind,
  async step(db, clubGame) {
    const size = await countMatches(db, clubGame, clubSizes.rolledUp);
    return size === clubSizes.rolledUp && stepRollups(db, clubGame);
  },
  // Nothing is emptied, so a very large club shows its old figures until the new are counted.
  markStale(db, clubGame) {
    const everyBucket = sql`
      select 'day', day_bucket(played_on, id) from matches where ${isCounted(clubGame)}
      union select 'day', bucket from day_rollups where ${inClubGame(clubGame)} and not monthly
      union select 'player', id::text from players where club_id = ${clubGame.clubId}`;
    return startOver(db, clubGame, "rollups", [], everyBucket);
  },
};
