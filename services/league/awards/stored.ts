import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { noSuchMatch } from "../../matches/refusals.ts";
import { matchDate } from "../../matches/roster-team.ts";
import type { Scheme } from "../points/scheme.ts";
import type { SeatOutcome } from "../points/scoring.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { named } from "../sql.ts";
import { type Decision, decisionOfMatch } from "./decision.ts";
import type { AwardSheet } from "./replies.ts";

export interface StoredMatch {
  readonly game: string;
  readonly playable: boolean;
  readonly winner: string | null;
  readonly day: string;
  readonly seats: readonly (SeatOutcome & { readonly player: NamedRef | null })[];
  readonly decision: Decision | null;
  readonly season: NonNullable<AwardSheet["place"]>["season"] | null;
  readonly scheme: Scheme | null;
  readonly stage: string | null;
}

const seats = sql`(
  select coalesce(json_agg(json_build_object('seat', seat, 'role', role, 'side', side,
    'won', won is true, 'survived', survived, 'player', ${named("players", sql`player_id`)})
    order by seat), '[]')
  from match_seats where match_id = matches.id)`;

const season = sql`case when seasons.id is not null then json_build_object('id', seasons.id,
  'name', seasons.name, 'competition', competition, 'closed', closed_at is not null) end`;

export async function readStoredMatch(db: Db, clubId: string, id: string): Promise<StoredMatch> {
  const { rows } = await sql<StoredMatch>`
    select matches.game, matches.over and kind <> 'void' as playable, winner, ${matchDate} as day,
      ${seats} as seats, ${season} as season, scheme,
      (select name from stages where id = stage_id) as stage,
      ${decisionOfMatch} as decision
    from matches
    left join season_matches on season_matches.match_id = matches.id
    left join seasons on seasons.id = season_id
    where matches.club_id = ${clubId} and matches.id = ${id}`.execute(db);
  if (!rows[0]) throw noSuchMatch();
  return rows[0];
}
