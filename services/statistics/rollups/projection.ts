import { sql } from "kysely";
import type { Projection } from "../../projections/projection.ts";
import { results } from "../../projections/results.ts";
import { ratings } from "../ratings/projection.ts";
import { counted, countMatches, startOver } from "./marks.ts";
import { stepSums } from "./recount.ts";
import { clubSizes } from "./sums.ts";

export const rollups: Projection = {
  name: "rollups",
  after: results,
  // A small club's figures are counted when asked for, so its own marks wait until it has grown.
  behind: ratings.behind,
  async step(db, clubGame) {
    const size = await countMatches(db, clubGame, clubSizes.kept);
    return size === clubSizes.kept && stepSums(db, clubGame);
  },
  markStale(db, clubGame) {
    const tables = ["kept_sums", "kept_players", "kept_careers"];
    const everyBucket = sql`
      select distinct 'day', day_bucket(played_on, id) from matches where ${counted(clubGame)}
      union all
      select 'player', id::text from players where club_id = ${clubGame.clubId}`;
    return startOver(db, clubGame, "rollups", tables, everyBucket);
  },
};
