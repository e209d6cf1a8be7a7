import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { callMergeFunction, type Merge, ofPair } from "./merging.ts";
import type { MergePreview } from "./replies.ts";

const seasonName = sql`concat_ws(' ', seasons.competition, seasons.name)`;

/** What a merge would change, or the refusal that it would meet. Closed seasons do not change. */
export async function previewMerge(db: Db, clubId: string, merge: Merge): Promise<MergePreview> {
  const pair = ofPair(merge);
  await callMergeFunction(db, clubId, merge, sql`merge_fault(${pair})`);
  const { absorbed, survivor } = merge;

  const rosters = sql`
    select ${seasonName} as season, own.name as team, other.name as "otherTeam"
    from seasons
    left join teams as other on other.id = signed_team(seasons.id, array[${absorbed}::uuid], 'infinity', '{}')
    left join teams as own on own.id = signed_team(seasons.id, array[${pair}], 'infinity',
      array(select id from superseded_signings(${pair})))
    where club_id = ${clubId} and closed_at is null and other.id is not null
      and other.id is distinct from signed_team(seasons.id, array[${survivor}::uuid], 'infinity', '{}')`;
  const teamMatches = sql`
    select ${seasonName} as season, count(*) as matches,
      (select name from teams where id = was) as team,
      (select name from teams where id = would_be) as "rosterTeam"
    from seats_changing_team(${pair})
    join seasons on seasons.id = season_id and closed_at is null
    join matches on matches.id = match_id and kind <> 'void'
    group by seasons.id, was, would_be`;
  const stages = sql`
    select ${seasonName} as season, stages.name as stage
    from superseded_entrants(${pair})
    join stages on stages.id = stage_id join seasons on seasons.id = season_id`;
  const days = sql`
    select played_on from match_days join match_day_players on day_id = id
    where player_id in (${pair}) and present group by id having count(*) > 1 order by played_on`;

  const { rows } = await sql<MergePreview>`
    select (select count(*) from match_seats where player_id = ${absorbed}) as matches,
      (select count(*) from point_entries as entry join seasons on seasons.id = season_id
        where player_id = ${absorbed} and kind = 'penalty' and closed_at is null
          and not exists (select from point_entries where withdraws = entry.id)) as penalties,
      (select name from memberships join accounts on id = account_id
        where player_id = ${absorbed}) as member,
      exists (select from players
        where ${absorbed} in (id, merged_into) and link_hash is not null) as link,
      to_json(array(select each from (${rosters}) as each order by season)) as rosters,
      to_json(array(select each from (${teamMatches}) as each order by season, team)) as "teamMatches",
      to_json(array(select each from (${stages}) as each order by season, stage)) as stages,
      to_json(array(${days})) as days`.execute(db);
  return rows[0] as MergePreview;
}
