import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type LogRow, readLogs } from "../../../db/log/read.ts";
import type { MatchRecord } from "../../engine/history/record.ts";
import { serverGame } from "../../games/index.ts";
import { foldLog } from "../../matches/fold.ts";
import { matchDate, rosterTeam } from "../../matches/roster-team.ts";
import { eventOf } from "../../matches/rows.ts";
import { versionIn } from "../../projections/versions.ts";
import { type Decision, decisionOfMatch } from "../awards/decision.ts";
import type { GivenPoints } from "../seasons/placing.ts";
import type { Award, PointsColumn } from "./constants.ts";
import { foulDeeds } from "./fouls.ts";
import type { Scheme } from "./scheme.ts";
import type { SeatDeed, SeatOutcome } from "./scoring.ts";
import type { Thousandths } from "./thousandths.ts";

export interface ScorecardSeat extends SeatOutcome {
  readonly playerId: string | null;
  readonly teamId: string | null;
  readonly given: GivenPoints | null;
  readonly awards: readonly Award[] | null;
  readonly standIn: boolean;
}

/** An entry of the ledger that has not been withdrawn. */
type Ruling = { readonly id: string } & (
  | { readonly kind: "award"; readonly seat: number | null; readonly subject: Award }
  | {
      readonly kind: "foul" | "adjustment" | "override";
      readonly seat: number;
      readonly subject: PointsColumn;
      readonly points: Thousandths;
    }
);

/** All that one match's points are worked out from, as it stood at one moment. */
export interface Scorecard {
  readonly id: string;
  readonly game: string;
  readonly scheme: Scheme;
  readonly stageId: string;
  readonly groupId: string | null;
  readonly stale: string | null;
  readonly length: number;
  readonly playable: boolean;
  readonly day: string;
  readonly winner: string | null;
  /** None unless it is playable. */
  readonly seats: readonly ScorecardSeat[];
  readonly rulings: readonly Ruling[];
  readonly decision: Decision | null;
  readonly deeds: readonly SeatDeed[];
}

const seats = sql`(
  select coalesce(json_agg(json_build_object('seat', seat, 'playerId', player_id, 'role', role,
    'side', side, 'won', won is true, 'survived', survived, 'given', given, 'awards', awards,
    'standIn', stand_in is true,
    'teamId', coalesce(team_id, ${rosterTeam(sql`match_seats.player_id`)})) order by seat), '[]')
  from match_seats left join season_seats using (match_id, seat)
  where match_id = matches.id and matches.over and kind <> 'void')`;

const rulings = sql`(
  select coalesce(json_agg(json_build_object('id', id, 'kind', entry.kind, 'seat', seat,
    'subject', subject, 'points', points) order by at), '[]')
  from point_entries as entry
  where (season_id, match_id) = (placed.season_id, matches.id) and entry.kind <> 'withdrawal'
    and not exists (select from point_entries where withdraws = entry.id offset 0))`;

type Stored = Omit<Scorecard, "deeds"> & { readonly deeds: readonly SeatDeed[] | null };

/** A result's own deeds lead to the step that ended the match. */
export function deedsIn(
  record: MatchRecord,
  { game, winner, seats }: { game: string; winner: string | null; seats: readonly SeatOutcome[] },
): SeatDeed[] {
  const { scoring } = serverGame(game);
  const { steps, state } = record;
  const step = steps.at(-1)?.id;
  const ofResults = seats.flatMap((outcome) => {
    const met = [...scoring.metBy(outcome, winner), ...(outcome.survived ? ["survival"] : [])];
    return met.map((rule) => ({ seat: outcome.seat, rule, step }));
  });
  return [
    ...ofResults,
    ...scoring.deedsOf(steps, state, seats),
    ...foulDeeds(record, scoring, seats),
  ];
}

async function deedsOf(card: Stored, log: readonly LogRow[]): Promise<SeatDeed[]> {
  return deedsIn(await foldLog(serverGame(card.game).scoring.game, log.map(eventOf)), card);
}

/** `which` selects ids of matches. A log is read only if this version has not scored all of it. */
export async function readScorecards(db: Db, which: RawBuilder<unknown>): Promise<Scorecard[]> {
  // Each `offset 0` holds the planner to a look-up by key, even with no statistics of the tables.
  const { rows } = await sql<Stored>`
    select matches.id, game, (select scheme from seasons where id = season_id),
      stage_id as "stageId", group_id as "groupId", stale, length, winner, ${matchDate} as day,
      matches.over and kind <> 'void' as playable, ${seats} as seats, ${rulings} as rulings,
      ${decisionOfMatch} as decision,
      (select deeds from match_scores where match_id = matches.id and scored_length = length
        and ${versionIn("scored_version", "=", "scores")})
    from (${which}) as chosen (id),
      lateral (select * from season_matches where match_id = chosen.id offset 0) as placed,
      lateral (select * from matches where id = chosen.id offset 0) as matches`.execute(db);
  const unread = rows.filter(({ deeds, playable }) => playable && !deeds).map(({ id }) => id);
  const logs = unread.length > 0 ? await readLogs(db, unread) : undefined;
  const cards: Scorecard[] = [];
  for (const card of rows) {
    const log = logs?.get(card.id);
    cards.push({ ...card, deeds: log ? await deedsOf(card, log) : (card.deeds ?? []) });
  }
  return cards;
}
