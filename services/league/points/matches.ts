import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { noSuchMatch } from "../../matches/refusals.ts";
import { matchDate } from "../../matches/roster-team.ts";
import { leftOut } from "../seasons/left-out.ts";
import { instant, named } from "../sql.ts";
import { awards } from "./constants.ts";
import { readEntries } from "./ledger.ts";
import type {
  MatchPoints,
  MatchPointsReply,
  PlacedMatch,
  PlacedMatches,
  PointsLine,
  PointsStatus,
  SeatPoints,
} from "./replies.ts";
import { rescore } from "./rescore.ts";
import { inPoints } from "./thousandths.ts";

const pageSize = 50;

const status = sql<PointsStatus>`case
  when playable then case when confirmed_at is null then 'draft' else 'confirmed' end
  when kind = 'void' or stopped is not null then 'void' else 'running' end`;

const day = sql`case when playable then day else ${matchDate} end`;

const placedColumns = sql`matches.id, stage_id as "stageId", group_id as "groupId",
  nullif(label, '') as label, title, ${day} as day, ${status} as status,
  ${leftOut("season_matches")} as "leftOut", season_matches.unscored is true as unscored`;

const placed = sql`season_matches, lateral (select * from matches where id = match_id offset 0) as matches`;

/** The latest first. */
export async function matchesIn(
  db: Db,
  seasonId: string,
  { page, status: only }: { readonly page: number; readonly status?: PointsStatus },
): Promise<PlacedMatches> {
  await rescore(db, seasonId);
  const chosen = sql`${placed} where season_id = ${seasonId} ${only ? sql`and ${status} = ${only}` : sql``}`;
  const counted = await sql<{ total: number }>`select count(*) as total from ${chosen}`.execute(db);
  const { rows } = await sql<PlacedMatch>`
    select ${placedColumns} from ${chosen} order by ${day} desc, created_at desc
    limit ${pageSize} offset ${(page - 1) * pageSize}`.execute(db);
  return { matches: rows, total: counted.rows[0]?.total ?? 0, page, pageSize };
}

// A closed season keeps the scores of a match whose end was undone, and whose roles are secret again.
const seats = sql`(
  select coalesce(json_agg(json_build_object('seat', seat, 'won', won,
    'role', case when matches.over then role end,
    'player', ${named("players", sql`player_id`)}, 'team', ${named("teams", sql`scored.team_id`)},
    'points', points, 'given', given is not null, 'note', note,
    'standIn', stand_in is true) order by seat), '[]')
  from seat_scores as scored left join season_seats using (match_id, seat)
  where match_id = matches.id)`;

type Stored = Omit<MatchPoints, "entries" | "seats"> & {
  readonly seats: readonly Omit<SeatPoints, "lines" | "awards">[];
  readonly lines: readonly PointsLine[] | null;
};

async function pointsOf(db: Db, seasonId: string, id: string): Promise<MatchPoints | null> {
  await rescore(db, seasonId, id);
  const { rows } = await sql<Stored>`
    select ${placedColumns}, season_id as "seasonId", ${seats} as seats,
      playable and scored_length <> length as changed,
      (select lines from match_scores where match_id = matches.id and matches.over),
      case when confirmed_at is not null then json_build_object('at', ${instant(sql`confirmed_at`)},
        'by', (select name from accounts where id = confirmed_by)) end as confirmation
    from ${placed} where match_id = ${id}`.execute(db);
  if (!rows[0]) return null;
  const { lines: all, ...match } = rows[0];
  const explained = match.seats.map((seat) => {
    const lines = (all ?? []).filter((line) => line.seat === seat.seat);
    return {
      ...seat,
      points: inPoints(seat.points),
      awards: awards.filter((award) => lines.some(({ subject }) => subject === award)),
      lines: lines.map((line) => ({ ...line, points: inPoints(line.points) })),
    };
  });
  return { ...match, seats: explained, entries: await readEntries(db, seasonId, { matchId: id }) };
}

/** A match's place in its season, and every line of its points. */
export async function matchPointsOf(db: Db, clubId: string, id: string): Promise<MatchPointsReply> {
  const { game, season_id } = await db
    .selectFrom("matches")
    .leftJoin("season_matches", "match_id", "matches.id")
    .select(["game", "season_id"])
    .where("club_id", "=", clubId)
    .where("matches.id", "=", id)
    .executeTakeFirstOrThrow(() => noSuchMatch());
  return { game, placed: season_id === null ? null : await pointsOf(db, season_id, id) };
}
