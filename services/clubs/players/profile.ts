import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { noSuchPlayer } from "../refusals.ts";
import { playerIn } from "./players.ts";
import type { PlayerProfile } from "./replies.ts";

/** That of whom the id means now. */
export async function profileOf(db: Db, clubId: string, playerId: string): Promise<PlayerProfile> {
  const { id } = await playerIn(db, clubId, playerId);
  const { rows } = await sql<PlayerProfile>`
    select id, name, erased,
      exists (select from memberships where player_id = players.id) as claimed,
      (
        select coalesce(json_agg(json_build_object('id', id, 'name', name) order by created_at), '[]')
        from players as other where merged_into = players.id and alias
      ) as aliases,
      (
        select coalesce(json_agg(json_build_object(
          'id', id, 'name', name, 'direct', into_id = players.id
        ) order by created_at, folded_name), '[]')
        from players as other join merges on player_id = other.id where merged_into = players.id
      ) as merged
    from players where id = ${id}`.execute(db);
  if (!rows[0]) throw noSuchPlayer();
  return rows[0];
}
