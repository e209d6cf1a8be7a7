import { sql } from "kysely";
import type { Db } from "../connection.ts";
import { planOnce } from "../dialect.ts";
import type { EventRow } from "./hash.ts";
import {
  asEvents,
  asRowsOf,
  type Derived,
  givenSummary,
  insertEvents,
  insertTexts,
  summaryColumns,
  type TextRow,
  upsertSeats,
} from "./rows.ts";

export interface LogAddition extends Derived {
  readonly events: readonly [EventRow, ...EventRow[]];
  /** The hash of the event that they follow. */
  readonly after: string;
  readonly texts: readonly TextRow[];
}

/**
 * Adds to several logs in one statement, and gives the ids of the matches that took their events.
 * One takes none if the first's place or its command's id is taken, or if it ends in another event
 * than the writer thought, as it may once a backup has been restored.
 */
export async function append(db: Db, additions: readonly LogAddition[]): Promise<Set<string>> {
  // Two servers that insert in the same order cannot deadlock.
  const sorted = additions.toSorted((one, other) => (one.summary.id < other.summary.id ? -1 : 1));
  const firsts = sorted.map(({ events }) => events[0]);
  const further = sorted.flatMap(({ events }) => events.slice(1));
  const heads = sorted.map(({ after }) => after).join(" ");
  const summaries = sorted.map(({ summary }) => summary);
  const seats = sorted.flatMap((addition) => addition.seats);
  const texts = sorted.flatMap((addition) => addition.texts);
  // Most moves bring none of these, and even an insert of nothing has to be set up.
  const followed = further.length > 0 ? sql`, followed as (${insertEvents(further)})` : sql``;
  const seated = seats.length > 0 ? sql`, seated as (${upsertSeats(seats)})` : sql``;
  const worded = texts.length > 0 ? sql`, worded as (${insertTexts(texts)})` : sql``;
  // The subqueries make every row a probe of its index, whatever the planner thinks of the JSON.
  const { rows } = await sql<{ id: string }>`${sql.raw(planOnce)}
    with accepted as (
      insert into events
      select match_id, sequence, command_id, version, actor_id, at, command, facts, hash
      from ${asEvents(firsts)} with ordinality as given
      where split_part(${heads}::text, ' ', ordinality::integer) = (
        select hash from events where match_id = given.match_id and sequence = given.sequence - 1
      )
      on conflict do nothing
      returning match_id as id
    ),
    summed as (
      update matches set (${summaryColumns}) = (${givenSummary})
      from ${asRowsOf("matches", summaries)} as given
      where matches.id = any(array(select id from accepted)) and matches.id = given.id
    )
    ${followed} ${seated} ${worded}
    select id from accepted`.execute(db);
  return new Set(rows.map(({ id }) => id));
}
