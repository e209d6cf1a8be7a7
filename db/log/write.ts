import { type RawBuilder, sql } from "kysely";
import type { Db } from "../connection.ts";
import type { EventRow } from "./hash.ts";
import {
  asRowsOf,
  type Derived,
  givenSummary,
  insertEvents,
  insertSeats,
  insertTexts,
  summaryColumns,
  type TextRow,
  upsertSeats,
} from "./rows.ts";

// Each write is one statement, so it is stored whole or not at all however the connection ends.
// Each may also be sent again after a lost answer: the keys keep it from being applied twice.

export interface NewLog extends Derived {
  readonly club_id: string;
  readonly game: string;
  readonly fingerprint: string | null;
  readonly screen_key: string;
  readonly room_id?: string;
  readonly events: readonly EventRow[];
  readonly texts: readonly TextRow[];
}

/**
 * Gives the ids of those stored. One whose id or fingerprint is there already is left out. `along`
 * is a write made in the same statement; if it gives no row, nothing is stored. `further` adds
 * writes to its `with` list, where `accepted` has the ids of those stored.
 */
export async function startLogs(
  db: Db,
  logs: readonly NewLog[],
  along: RawBuilder<unknown> = sql`select`,
  further?: RawBuilder<unknown>,
): Promise<Set<string>> {
  const matches = logs.map(({ summary, club_id, game, fingerprint, screen_key, room_id }) => {
    return { ...summary, club_id, game, fingerprint, screen_key, room_id };
  });
  // Matches are dated in the order given, but inserted by fingerprint so that imports cannot deadlock.
  const { rows } = await sql<{ id: string }>`
    with along as (${along}),
    accepted as (
      insert into matches
        (id, club_id, game, fingerprint, screen_key, room_id, created_at, ${summaryColumns})
      select id, club_id, game, fingerprint, screen_key, room_id,
        now() + ordinality * interval '1 microsecond', ${givenSummary}
      from ${asRowsOf("matches", matches)} with ordinality as given
      where exists (select from along)
      order by fingerprint, ordinality
      on conflict do nothing
      returning id
    ),
    logged as (${insertEvents(logs.flatMap((log) => log.events))}),
    seated as (${insertSeats(logs.flatMap((log) => log.seats))}),
    worded as (${insertTexts(logs.flatMap((log) => log.texts))})
    ${further ? sql`, ${further}` : sql``}
    select id from accepted`.execute(db);
  return new Set(rows.map(({ id }) => id));
}

export interface Replacement extends Derived {
  /** The `length` that the match's row had before its log was read. */
  readonly lengthBefore: number;
}

/** A match that has gained an event meanwhile is left alone: that append has derived it afresh. */
export async function replaceDerived(db: Db, matches: readonly Replacement[]): Promise<void> {
  const before = matches.map(({ summary, lengthBefore }) => ({
    id: summary.id,
    length: lengthBefore,
  }));
  const summaries = matches.map((match) => match.summary);
  const seats = matches.flatMap((match) => match.seats);
  await sql`
    with accepted as (
      update matches set (${summaryColumns}) = (${givenSummary})
      from ${asRowsOf("matches", summaries)} as given
      join ${asRowsOf("matches", before)} as before using (id)
      where matches.id = given.id and matches.length = before.length
      returning matches.id, given.seats
    ),
    seated as (${upsertSeats(seats)})
    delete from match_seats using accepted
    where match_id = accepted.id and seat not between 1 and accepted.seats`.execute(db);
}
