import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import type { Db } from "../connection.ts";
import { type EventRow, formatVersion } from "./hash.ts";
import { type Derived, summaryColumns } from "./rows.ts";

export interface LogRow extends EventRow {
  /** The typed words that came with this event, by their ids. */
  readonly texts: Readonly<Record<string, string>> | null;
}

/** What changes about a match without its log being read. */
export interface LogState {
  readonly id: string;
  readonly clubId: string;
  readonly game: string;
  readonly screenKey: string;
  readonly roomId: string | null;
  /** Whether it came from a file, and so has a fingerprint. */
  readonly imported: boolean;
  readonly erasures: number;
  readonly length: number;
}

export function readStates(db: Db, ids: readonly string[]): Promise<LogState[]> {
  const length = sql<number>`(select max(sequence) from events where match_id = matches.id)`;
  return db
    .selectFrom("matches")
    .select(["id", "club_id as clubId", "game", "screen_key as screenKey", "room_id as roomId"])
    .select([sql<boolean>`fingerprint is not null`.as("imported"), "erasures", length.as("length")])
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .execute();
}

type UnparsedRow = Omit<LogRow, "at" | "facts"> & { readonly at: Date; readonly facts: string };

const charactersAtOnce = 500_000;

/** A log can hold megabytes, so the server's other work is let in between. */
async function parsed(rows: readonly UnparsedRow[]): Promise<LogRow[]> {
  const events: LogRow[] = [];
  let characters = 0;
  for (const row of rows) {
    events.push({ ...row, at: row.at.toISOString(), facts: JSON.parse(row.facts) });
    characters += row.facts.length;
    if (characters < charactersAtOnce) continue;
    await setImmediate();
    characters = 0;
  }
  return events;
}

/** The events of these matches from just past `after`, by match and in order. */
export async function readEvents(db: Db, ids: readonly string[], after = 0): Promise<LogRow[]> {
  const { rows } = await sql<UnparsedRow>`
    select match_id as "matchId", sequence, command_id as "commandId", version,
      actor_id as "actorId", at, command, facts::text, hash, brought.texts
    from events left join (
      select match_id, sequence, json_object_agg(id, words) as texts from texts
      where match_id = any(${ids}::uuid[]) and sequence > ${after}
      group by match_id, sequence
    ) as brought using (match_id, sequence)
    where match_id = any(${ids}::uuid[]) and sequence > ${after}
    order by match_id, sequence`.execute(db);
  const later = rows.find(({ version }) => version > formatVersion);
  if (later)
    throw new Error(`Match ${later.matchId} was written by a newer Fupan. Upgrade this one.`);
  return parsed(rows);
}

/** The whole log of each of these matches. */
export async function readLogs(db: Db, ids: readonly string[]): Promise<Map<string, LogRow[]>> {
  const logs = new Map(ids.map((id): [string, LogRow[]] => [id, []]));
  for (const row of await readEvents(db, ids)) logs.get(row.matchId)?.push(row);
  return logs;
}

export interface StoredRows extends Derived {
  /** Where the log ended at the moment when these rows were read. */
  readonly head: number;
}

/** A seat's row as its log gives it: with the log's player, if it holds that player's survivor. */
const seatAsLogged = sql`to_jsonb(match_seats) - 'logged_player_id' || jsonb_build_object(
  'player_id', coalesce(
    (select id from players where id = logged_player_id and merged_into = player_id), player_id))`;

/** The derived rows of these matches, as they are stored. */
export async function readDerived(db: Db, ids: readonly string[]): Promise<StoredRows[]> {
  const { rows } = await sql<StoredRows>`
    select
      (select to_json(summary) from (select id, ${summaryColumns}) as summary) as summary,
      (select coalesce(json_agg(${seatAsLogged} order by seat), '[]')
        from match_seats where match_id = matches.id) as seats,
      (select coalesce(max(sequence), 0) from events where match_id = matches.id) as head
    from matches where id = any(${ids}::uuid[])`.execute(db);
  return rows;
}
