import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { foldName } from "../names.ts";
import { type SpeltRow, speltBy } from "./pinyin.ts";
import type { FoundPlayer } from "./replies.ts";

/** The ids of the players with `search` in any of their names, and of those whom it `spelt`. */
export function playersMatching(
  clubId: string,
  search: string,
  spelt: readonly SpeltRow[],
): RawBuilder<unknown> {
  const ids = spelt.map(({ id }) => id);
  const orSpelt = ids.length > 0 ? sql`or id in (select unnest(${ids}::uuid[]))` : sql``;
  return sql`(select coalesce(merged_into, id) from players
    where club_id = ${clubId} and not erased
      and (strpos(folded_name, ${foldName(search)}) > 0 ${orSpelt}))`;
}

/**
 * Players with `search` in any of their names, as written or in pinyin: the very name first, then
 * those that it spells whole, then those that start with it.
 */
export async function searchPlayers(
  db: Db,
  clubId: string,
  { search, limit }: { search: string; limit: number },
): Promise<FoundPlayer[]> {
  const folded = foldName(search);
  const spelt = JSON.stringify(await speltBy(db, clubId, search));
  const { rows } = await sql<{ found: FoundPlayer }>`
    with spelt as (
      select * from json_to_recordset(${spelt}::text::json) as spelt (id uuid, position int, whole boolean)
    ),
    known as (
      select players.*, folded_name = ${folded} as exact, coalesce(whole, false) as whole,
        coalesce(nullif(written, 0), position) as position,
        case when written > 0 then null when whole then 'whole' else 'part' end as pinyin
      from players left join spelt using (id), strpos(folded_name, ${folded}) as written
      where club_id = ${clubId} and (written > 0 or position > 0)
    ),
    best as (
      select distinct on (player.id) player.id, player.name, known.folded_name, exact, whole,
        position, pinyin, case when known.id <> player.id then known.name end as alias
      from known join players as player on player.id = coalesce(known.merged_into, known.id)
      where not player.erased
      order by player.id, not exact, not whole, known.id <> player.id, position
    )
    select json_strip_nulls(json_build_object('id', id, 'name', name, 'alias', alias, 'pinyin', pinyin))
      as found
    from (select * from best order by not exact, not whole, position, folded_name limit ${limit}) as listed
  `.execute(db);
  return rows.map(({ found }) => found);
}
