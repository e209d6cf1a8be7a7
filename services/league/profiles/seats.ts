import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { matchDate } from "../../matches/roster-team.ts";
import type { ClubGame } from "../../projections/projection.ts";
import { statisticsDefinition } from "../../statistics/games.ts";
import { isCounted } from "../../statistics/rollups/marks.ts";
import { matchById } from "../../statistics/scope.ts";
import { type Award, awards } from "../points/constants.ts";
import { inPoints, type Thousandths } from "../points/thousandths.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { leftOut } from "../seasons/left-out.ts";
import type { SeasonHead } from "../seasons/replies.ts";
import { named } from "../sql.ts";
import { countedSeats } from "../standings/subtotals.ts";
import type { SeatResult, Tally, TeamResult } from "./replies.ts";

/** One seat of a finished match. */
export interface PlayedSeat extends Readonly<Record<Award, boolean | null>> {
  readonly match: TeamResult["match"];
  readonly player: NamedRef | null;
  readonly role: string | null;
  readonly outcome: SeatResult["outcome"];
  readonly points: Thousandths | null;
}

/** Needs `matches`, `placed` and `scored`, and the seat as `own`. */
function columnsOf(game: string, own: string, day: RawBuilder<unknown>): RawBuilder<unknown> {
  const role = statisticsDefinition({ game }).namesakes?.role(`${own}.role`) ?? `${own}.role`;
  return sql`
    json_build_object('id', matches.id, 'label', nullif(placed.label, ''), 'title', matches.title,
      'day', ${day}) as match,
    ${named("players", sql.ref(`${own}.player_id`))} as player, ${sql.raw(role)} as role,
    case when ${sql.ref(`${own}.won`)} then 'won'
      when (select bool_or(won) from match_seats where match_id = matches.id) then 'lost'
      else 'drawn' end as outcome,
    scored.points, scored.mvp, scored.svp, scored.scapegoat`;
}

/**
 * The seats that count in a season, the latest first. Its scores must be up to date. A closed season
 * keeps those of a match that has since been taken up again, whose roles are a secret once more.
 */
export async function seasonSeats(
  db: Db,
  season: SeasonHead,
  only?: { readonly kind: "player" | "team"; readonly id: string },
): Promise<PlayedSeat[]> {
  const { rows } = await sql<PlayedSeat>`
    select ${columnsOf(season.game, "scored", sql`placed.day`)}
    from ${countedSeats(season.id)}, lateral ${matchById("scored.match_id")}
    where matches.over ${only ? sql`and ${sql.ref(`scored.${only.kind}_id`)} = ${only.id}` : sql``}
    order by placed.day desc, matches.created_at desc, scored.seat`.execute(db);
  return rows;
}

/** Every seat of a player's that the statistics count, in a season or not, the latest first. */
export async function careerSeats(
  db: Db,
  clubGame: ClubGame,
  playerId: string,
): Promise<PlayedSeat[]> {
  const { rows } = await sql<PlayedSeat>`
    select ${columnsOf(clubGame.game, "own", matchDate)}
    from match_seats as own cross join lateral ${matchById("own.match_id")}
    left join season_matches as placed
      on placed.match_id = own.match_id and playable and confirmed_at is not null
        and ${leftOut("placed")} is null
    left join seat_scores as scored on scored.match_id = placed.match_id and scored.seat = own.seat
    where own.player_id = ${playerId} and ${isCounted(clubGame)}
    order by ${matchDate} desc, matches.created_at desc`.execute(db);
  return rows;
}

export function resultOf(seat: PlayedSeat): SeatResult {
  const { role, outcome, points } = seat;
  const earned = awards.filter((award) => seat[award]);
  return { role, outcome, points: points === null ? null : inPoints(points), awards: earned };
}

export function tallyOf(seats: readonly PlayedSeat[]): Tally {
  const count = (award: Award): number => seats.filter((seat) => seat[award]).length;
  return {
    played: seats.length,
    won: seats.filter(({ outcome }) => outcome === "won").length,
    mvp: count("mvp"),
    svp: count("svp"),
    scapegoat: count("scapegoat"),
  };
}

/** In the order of their first seats. A seat with no key is left out. */
export function seatsBy(
  seats: readonly PlayedSeat[],
  keyOf: (seat: PlayedSeat) => string | null | undefined,
): Map<string, PlayedSeat[]> {
  const groups = new Map<string, PlayedSeat[]>();
  for (const seat of seats) {
    const key = keyOf(seat);
    if (!key) continue;
    const group = groups.get(key) ?? [];
    group.push(seat);
    groups.set(key, group);
  }
  return groups;
}
