import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Award } from "../../league/points/constants.ts";
import type { Thousandths } from "../../league/points/thousandths.ts";
import { leftOut } from "../../league/seasons/left-out.ts";
import type { GivenPoints } from "../../league/seasons/placing.ts";
import type { Person } from "../../matches/replies.ts";
import type { Sql } from "../../statistics/scope.ts";

export interface ExistingSeat {
  readonly seat: number;
  readonly player: Person | null;
  readonly role: string;
  readonly side: string;
  readonly won: boolean;
  readonly general: string | null;
  readonly team: string | null;
  readonly teamId: string | null;
  /** Whether the team was given for this seat, and is not just its player's. */
  readonly teamStated: boolean;
  /** What a table gave it before. */
  readonly given: GivenPoints | null;
  readonly givenAwards: readonly Award[] | null;
  readonly note: string | null;
  /** What the standings count, the judge's own entries included. */
  readonly points: Thousandths | null;
  readonly awards: readonly Award[];
}

export interface ExistingPlacing {
  readonly seasonId: string;
  readonly competition: string | null;
  readonly season: string;
  readonly stageId: string;
  readonly stage: string | null;
  readonly groupId: string | null;
  readonly group: string | null;
  readonly label: string | null;
  readonly confirmed: boolean;
  /** Unscored, or annulled. */
  readonly leftOut: boolean;
  readonly closed: boolean;
  /** Those that have a foul, an adjustment or an override in the ledger. */
  readonly amendedSeats: readonly number[];
}

/** A finished match of the club, with all that a results table can say of it. */
export interface ExistingMatch {
  readonly id: string;
  readonly game: string;
  readonly fingerprint: string | null;
  readonly title: string | null;
  readonly playedOn: string | null;
  readonly board: string;
  readonly winner: string;
  readonly isVoid: boolean;
  readonly bots: boolean;
  readonly placing: ExistingPlacing | null;
  readonly seats: readonly ExistingSeat[];
}

const placing = sql`
  select json_build_object(
    'seasonId', season_id, 'competition', competition, 'season', seasons.name,
    'stageId', stage_id, 'stage', (select name from stages where id = stage_id),
    'groupId', group_id, 'group', (select name from stage_groups where id = group_id),
    'label', label, 'confirmed', confirmed_at is not null, 'closed', closed_at is not null,
    'leftOut', ${leftOut("season_matches")} is not null,
    'amendedSeats', array(
      select seat from point_entries as entry
      where (entry.season_id, entry.match_id) = (seasons.id, matches.id)
        and entry.kind in ('foul', 'adjustment', 'override')
        and not exists (select from point_entries where withdraws = entry.id offset 0)))
  from season_matches join seasons on seasons.id = season_id where match_id = matches.id`;

// `offset 0` keeps each a look-up by key, whatever the planner believes of tables that grew fast.
const seats = sql`
  select json_agg(json_build_object(
    'seat', hand.seat, 'role', hand.role, 'side', hand.side, 'won', hand.won,
    'player', (select json_build_object('id', id, 'name', name) from players where id = hand.player_id),
    'general', hand.figures ->> 'general',
    'team', (select name from teams where id = coalesce(placed.team_id, score.team_id)),
    'teamId', coalesce(placed.team_id, score.team_id), 'teamStated', placed.team_id is not null,
    'given', placed.given, 'givenAwards', placed.awards, 'note', placed.note, 'points', score.points,
    'awards', array_remove(array[case when score.mvp then 'mvp' end, case when score.svp then 'svp' end,
      case when score.scapegoat then 'scapegoat' end], null)
  ) order by hand.seat)
  from match_seats as hand
  left join lateral (
    select * from season_seats where match_id = hand.match_id and seat = hand.seat offset 0
  ) as placed on true
  left join lateral (
    select * from seat_scores where match_id = hand.match_id and seat = hand.seat offset 0
  ) as score on true
  where hand.match_id = matches.id`;

const matchesPerStatement = 250;

/** The earliest first. A running match is left out, or a table could test a guess at its secrets. */
async function readBatch(db: Db, clubId: string, condition: Sql): Promise<ExistingMatch[]> {
  const { rows } = await sql<ExistingMatch>`
    select id, game, fingerprint, title, played_on as "playedOn", board, winner,
      kind = 'void' as "isVoid", bots, (${placing}) as placing, (${seats}) as seats
    from matches where club_id = ${clubId} and matches.over and (${condition})
    order by played_on nulls first, created_at`.execute(db);
  return rows;
}

/** The same for any number of matches, whose rows would be too long to parse in one go. */
export async function existingMatches(
  db: Db,
  clubId: string,
  condition: Sql,
): Promise<ExistingMatch[]> {
  const { rows } = await sql<{ id: string }>`
    select id from matches where club_id = ${clubId} and matches.over and (${condition})
    order by played_on nulls first, created_at`.execute(db);
  const existing: ExistingMatch[] = [];
  for (let start = 0; start < rows.length; start += matchesPerStatement) {
    const ids = rows.slice(start, start + matchesPerStatement).map(({ id }) => id);
    existing.push(...(await readBatch(db, clubId, sql`id = any(${ids}::uuid[])`)));
  }
  return existing;
}
