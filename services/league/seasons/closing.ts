import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { rescore, staleIn } from "../points/rescore.ts";
import { seasonBusy } from "../refusals.ts";
import type { SeasonHead } from "./replies.ts";

/** From now on its scores are kept as they are, whatever becomes of its matches and players. */
export async function closeSeason(db: Db, { id }: SeasonHead): Promise<void> {
  await rescore(db, id);
  const holders = sql`
    select jsonb_object_agg(id, player_id) from (
      select id, player_id from signings where season_id = ${id}
      union all select id, player_id from point_entries where season_id = ${id}
      union all select entrants.id, player_id from entrants
        join stages on stages.id = stage_id where season_id = ${id}
    ) as held where player_id is not null`;
  const { rows } = await sql`
    update seasons set closed_at = coalesce(closed_at, now()), holders = coalesce(holders, (${holders}))
    where id = ${id} and not exists (${staleIn(id)})
    returning id`.execute(db);
  if (rows.length === 0) throw seasonBusy();
}

/** The corrections and merges made meanwhile then count. */
export async function reopenSeason(db: Db, { id }: SeasonHead): Promise<void> {
  await db
    .updateTable("seasons")
    .set({ closed_at: null, holders: null })
    .where("id", "=", id)
    .execute();
}
