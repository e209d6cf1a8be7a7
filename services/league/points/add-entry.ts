import { type Insertable, type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { SeasonTables } from "../../../db/tables/seasons.ts";
import { playerIn } from "../../clubs/players/players.ts";
import { seasonLimits } from "../limits.ts";
import * as refusals from "../refusals.ts";
import { readMatchInSeason } from "../seasons/match-in-season.ts";
import { stageIn, teamIn } from "../seasons/read.ts";
import type { Season } from "../seasons/replies.ts";
import { asRows, isOpen, nextEntryTime } from "../sql.ts";
import type { EntryBody, NewEntry } from "./requests.ts";
import { inThousandths } from "./thousandths.ts";

type Row = Partial<Insertable<SeasonTables["point_entries"]>>;
type OfMatch = Extract<EntryBody, { matchId: string }>;

async function checkSeat(db: Db, clubId: string, season: Season, entry: OfMatch): Promise<void> {
  const match = await readMatchInSeason(db, clubId, entry.matchId);
  if (match.season.id !== season.id) throw refusals.notInSeason();
  // The ledger is open to every reader, and a reason may give a role away.
  if (!match.over) throw refusals.notOver();
  if ((entry.seat ?? 1) > match.seats) throw refusals.noSuchSeat();
  await checkCount(db, season, sql`match_id = ${match.id}`, seasonLimits.entries);
}

async function checkCount(
  db: Db,
  { id }: Season,
  which: RawBuilder<unknown>,
  most: number,
): Promise<void> {
  const { rows } =
    await sql`select from point_entries where season_id = ${id} and ${which}`.execute(db);
  if (rows.length >= most) throw refusals.tooMany(most);
}

function checkFoul({ scheme: { fouls } }: Season, points: number): void {
  if (!fouls || (-points >= fouls.least && -points <= fouls.most)) return;
  throw refusals.foulOutOfBounds(fouls.least, fouls.most);
}

async function rowOf(db: Db, clubId: string, season: Season, entry: EntryBody): Promise<Row> {
  if (entry.kind === "withdrawal") {
    return db
      .selectFrom("point_entries")
      .select(["id as withdraws", "match_id"])
      .where("season_id", "=", season.id)
      .where("id", "=", entry.entryId)
      .where("kind", "<>", "withdrawal")
      .executeTakeFirstOrThrow(() => refusals.noSuchEntry());
  }
  if (entry.kind === "penalty") {
    const who =
      entry.on === "team"
        ? { team_id: teamIn(season, entry.whoId).id }
        : { player_id: (await playerIn(db, clubId, entry.whoId)).id };
    const stage_id = stageIn(season, entry.stageId).id;
    await checkCount(db, season, sql`kind = 'penalty'`, seasonLimits.penalties);
    return { ...who, stage_id, points: inThousandths(entry.points) };
  }
  await checkSeat(db, clubId, season, entry);
  const place = { match_id: entry.matchId, seat: entry.seat };
  if (entry.kind === "award") return { ...place, subject: entry.award };
  if (entry.kind === "foul") checkFoul(season, entry.points);
  const subject = entry.kind === "foul" ? "foul" : entry.column;
  return { ...place, subject, points: inThousandths(entry.points) };
}

/** A resend is stored once, and so is a second withdrawal of one entry. */
export async function addEntry(
  db: Db,
  clubId: string,
  season: Season,
  entry: NewEntry,
  author_id: string,
): Promise<void> {
  const { id, kind, reason } = entry;
  const own = await rowOf(db, clubId, season, entry);
  const row = { ...own, id, season_id: season.id, kind, reason, author_id };
  const columns = sql.join(Object.keys(row).map((column) => sql.ref(column)));
  const given = sql`select ${columns} from ${asRows("point_entries", [row])}`;
  await sql`
    insert into point_entries (${columns}, at)
    select *, ${nextEntryTime(season.id)} from (${given}) as given where ${isOpen(season.id)}
    on conflict do nothing`.execute(db);
  const { rows } = await sql<{ same: boolean }>`
    select exists (select ${columns} intersect ${given}) as same
    from point_entries where id = ${id}`.execute(db);
  if (rows[0]?.same === false) throw refusals.entryIdTaken();
  if (!rows[0] && kind !== "withdrawal") throw refusals.seasonClosed();
}
