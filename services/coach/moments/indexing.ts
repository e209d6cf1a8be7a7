import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type LogRow, readLogs } from "../../../db/log/read.ts";
import { retrying } from "../../../db/retry.ts";
import type { LessonTables } from "../../../db/tables/lessons.ts";
import { momentsOf } from "../../engine/teaching/moments.ts";
import { foldLog } from "../../matches/fold.ts";
import { eventOf } from "../../matches/rows.ts";
import { findTeaching } from "../teachings.ts";

// A trigger puts a match in `moments_due` whenever its row is written while it is, or was, over.

type MomentRow = LessonTables["moments"];

interface Due {
  readonly id: string;
  readonly game: string;
  readonly length: number;
  readonly ticket: string;
}

/** Few enough that folding them keeps no live match waiting. */
const batchLimits = { matches: 25, events: 1_500 };

async function nextBatch(db: Db, clubId: string): Promise<Due[]> {
  const { rows } = await sql<Due>`
    select id, game, length, ticket
    from (
      select * from moments_due where club_id = ${clubId}
      order by queued_at desc limit ${batchLimits.matches}
    ) as due
    join matches on id = match_id
    order by queued_at desc`.execute(db);
  let events = 0;
  return rows.filter(({ length }, place) => {
    events += length;
    return place === 0 || events <= batchLimits.events;
  });
}

async function rowsOf(clubId: string, due: Due, log: readonly LogRow[]): Promise<MomentRow[]> {
  const teaching = findTeaching(due.game);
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

/** Reads a few of the club's queued matches, the latest first, and tells how many. */
function indexSome(db: Db, clubId: string): Promise<number> {
  return retrying(async () => {
    const batch = await nextBatch(db, clubId);
    if (batch.length === 0) return 0;
    const logs = await readLogs(
      db,
      batch.map(({ id }) => id),
    );
    const rows: MomentRow[][] = [];
    for (const due of batch) rows.push(await rowsOf(clubId, due, logs.get(due.id) ?? []));
    await store(db, batch, rows.flat());
    return batch.length;
  });
}

/** After this many matches, the planner is told of the new rows. */
const worthPlanning = 500;

/** Works through the club's queue until it is empty, or until `stopped` says so. */
export async function indexClub(
  db: Db,
  clubId: string,
  stopped: () => boolean = () => false,
  onRead?: (matches: number) => void,
): Promise<void> {
  let [read, planned] = [0, 0];
  while (!stopped()) {
    const count = await indexSome(db, clubId);
    read += count;
    onRead?.(count);
    const hasGrown = read - planned >= Math.max(worthPlanning, count === 0 ? 0 : planned);
    if (hasGrown) {
      await sql`analyze moments, moments_due`.execute(db);
      planned = read;
    }
    if (count === 0) return;
  }
}

/** Of one club, or of all. */
export async function indexQueued(
  db: Db,
  clubId?: string,
  onProgress?: (matches: number) => void,
): Promise<void> {
  const clubs = clubId ? [{ id: clubId }] : await db.selectFrom("clubs").select("id").execute();
  let read = 0;
  const onRead = (matches: number): void => {
    read += matches;
    onProgress?.(read);
  };
  for (const { id } of clubs) await indexClub(db, id, undefined, onRead);
}
