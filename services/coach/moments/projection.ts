import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type LogRow, readLogs } from "../../../db/log/read.ts";
import { retrying } from "../../../db/retry.ts";
import type { CoachTables } from "../../../db/tables/coach.ts";
import { momentsOf } from "../../engine/teaching/moments.ts";
import { findServerGame } from "../../games/index.ts";
import { foldLog } from "../../matches/fold.ts";
import { eventOf } from "../../matches/rows.ts";
import { type ClubGame, inClubGame, type Projection } from "../../projections/projection.ts";
import { Projector } from "../../projections/projector.ts";
import { fewEnough, logsInStep, type Unread } from "../../projections/results.ts";
import { isSuperseded } from "../../projections/versions.ts";

// A trigger puts a match in `moments_due` whenever its row is written while it is, or was, over.

type MomentRow = CoachTables["moments"];

interface Due extends Unread {
  readonly ticket: string;
}

/** The latest first. */
async function nextBatch(db: Db, clubGame: ClubGame): Promise<Due[]> {
  const { rows } = await sql<Due>`
    select id, game, length, ticket from moments_due,
      lateral (select id, game, length from matches where id = match_id offset 0) as match
    where ${inClubGame(clubGame)} and not ${isSuperseded("moments", clubGame)}
    order by queued_at desc limit ${logsInStep.matches}`.execute(db);
  return fewEnough(rows);
}

async function rowsOf(clubId: string, due: Due, log: readonly LogRow[]): Promise<MomentRow[]> {
  const teaching = findServerGame(due.game)?.coach.teaching;
  if (!teaching) return [];
  const game = teaching.rules;
  // A damaged log must not hold up the queue. `fupan verify` is what reports it.
  const record = await foldLog(game, log.map(eventOf)).catch(() => null);
  if (!record || !game.outline(record.state).over) return [];
  return momentsOf(teaching, record).map((moment, n) => ({
    match_id: due.id,
    n,
    club_id: clubId,
    step: moment.step,
    kind: moment.kind,
    round: moment.round,
    what: moment.what ?? null,
    by_seats: moment.by,
    by_group: moment.doer?.group ?? null,
    by_role: moment.doer?.role ?? null,
    on_seat: moment.on,
    on_group: moment.target?.group ?? null,
    on_role: moment.target?.role ?? null,
    relation: moment.relation,
  }));
}

/**
 * Whoever takes a match's ticket writes its moments. So two servers never write the same match, and
 * one that was corrected meanwhile stays queued. The delete is done before the insert starts.
 */
async function store(db: Db, batch: readonly Due[], rows: readonly MomentRow[]): Promise<void> {
  await sql`
    with taken as (
      delete from moments_due
      where match_id = any(${batch.map(({ id }) => id)}::uuid[])
        and ticket = any(${batch.map(({ ticket }) => ticket)}::uuid[])
      returning match_id
    ),
    cleared as (
      delete from moments where match_id = any(array(select match_id from taken)) returning 1
    )
    insert into moments
    select * from json_populate_recordset(null::moments, ${JSON.stringify(rows)}::text::json)
    where match_id in (select match_id from taken) and (select count(*) from cleared) >= 0`.execute(
    db,
  );
}

async function indexSome(db: Db, clubGame: ClubGame): Promise<boolean> {
  const batch = await nextBatch(db, clubGame);
  if (batch.length === 0) return false;
  const ids = batch.map(({ id }) => id);
  const logs = await readLogs(db, ids);
  const rows: MomentRow[][] = [];
  for (const due of batch) rows.push(await rowsOf(clubGame.clubId, due, logs.get(due.id) ?? []));
  await store(db, batch, rows.flat());
  return true;
}

export const moments: Projection = {
  name: "moments",
  analyze: ["moments", "moments_due"],
  // Matches with bots come in thousands and are seldom searched, so they alone start no run.
  behind: () => sql`
    select club_id, game from moments_due,
      lateral (select game, bots from matches where id = match_id offset 0) as match
    where not bots`,
  step: (db, clubGame) => retrying(() => indexSome(db, clubGame)),
  markStale: (db, clubGame) =>
    sql`
    insert into moments_due (match_id, club_id, queued_at)
    select id, club_id, created_at from matches where ${inClubGame(clubGame)} and matches.over
    on conflict (match_id) do update set ticket = default`.execute(db),
};

/** For work outside a server, which has no timer to do it. */
export function indexClub(db: Db, clubId: string): Promise<void> {
  return new Projector(db).catchUpClub(moments, clubId);
}
