import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { rescore } from "../points/rescore.ts";
import { leftOut } from "../seasons/left-out.ts";
import type { Season } from "../seasons/replies.ts";
import { named } from "../sql.ts";
import { rowsOf } from "../standings/rows.ts";
import { scopeOf } from "../standings/scope.ts";
import { namesOf } from "../standings/standings.ts";
import { readSubtotals } from "../standings/subtotals.ts";
import type { Evening, EveningMatch } from "./replies.ts";

export interface EveningKey {
  readonly date: string;
  /** Leaves out what was played at the date's other match days. */
  readonly day?: string | undefined;
}

/** The finished matches of the date, whether or not they were played at a match day's table. */
async function readMatches(db: Db, seasonId: string, key: EveningKey): Promise<EveningMatch[]> {
  const isElsewhere = sql`exists (
    select from match_days
    where season_id = ${seasonId} and played_on = ${key.date} and id <> ${key.day ?? null}
      and jsonb_path_query_array(sittings, '$[*].tables[*].match') @> to_jsonb(match_id))`;
  const { rows } = await sql<EveningMatch>`
    select match_id as id, coalesce(${leftOut("placed")},
      case when confirmed_at is null then 'draft' else 'counted' end) as state, (
      select coalesce(json_agg(json_build_object(
        'seat', seat, 'player', ${named("players", sql`player_id`)}, 'won', won,
        'points', points / 1000.0, 'mvp', mvp, 'svp', svp, 'scapegoat', scapegoat
      ) order by seat), '[]') from seat_scores where match_id = placed.match_id
    ) as seats
    from season_matches as placed
    where season_id = ${seasonId} and day = ${key.date} and playable and not ${isElsewhere}
    order by (select created_at from matches where id = match_id), match_id`.execute(db);
  return rows;
}

/** One date's table (日榜): by total, with the season's tie-breaks, and no minimum or penalty. */
export async function eveningOf(db: Db, season: Season, key: EveningKey): Promise<Evening> {
  await rescore(db, season.id);
  const matches = await readMatches(db, season.id, key);
  const ids = matches.map(({ id }) => id);
  const subtotals = await readSubtotals(db, season.id, ids);
  const names = await namesOf(db, season, subtotals);
  const ranking = { ...season.scheme.ranking, by: "total", minimum: 0 } as const;
  // With no signings, a player's row has the team that they played for that evening.
  const teams = season.teams.filter(({ id }) => subtotals.some(({ teamId }) => teamId === id));
  const scheme = { ...season.scheme, ranking };
  const scope = scopeOf({ ...season, scheme, teams, signings: [] }, {});
  const { id, name, game, competition, closed } = season;
  return {
    season: { id, name, game, competition, closed },
    date: key.date,
    matches,
    players: rowsOf(scope, "player", subtotals, names),
    teams: rowsOf(scope, "team", subtotals, names),
  };
}
