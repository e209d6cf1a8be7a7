import { type RawBuilder, sql } from "kysely";
import type { MatchTables } from "../tables/matches.ts";
import type { EventRow } from "./hash.ts";

// Rows travel as one JSON parameter for each table, so no number of them meets the limit on
// parameters. Each insert takes only the matches that the statement's `accepted` lists.

export type TextRow = MatchTables["texts"];
export type SeatRow = Omit<MatchTables["match_seats"], "logged_player_id">;

/** The columns of `matches` that follow from the log. */
type SummaryRow = Omit<
  MatchTables["matches"],
  "club_id" | "game" | "fingerprint" | "screen_key" | "room_id" | "created_at" | "erasures"
>;

/** All that is derived from one match's log. */
export interface Derived {
  readonly summary: SummaryRow;
  readonly seats: readonly SeatRow[];
}

const summaryNames = [
  "length",
  "board",
  "seats",
  "round",
  "over",
  "stopped",
  "kind",
  "played_on",
  "title",
  "judge_id",
  "bots",
  "winner",
  "figures",
  "result_version",
] as const satisfies readonly (keyof SummaryRow)[];

export const summaryColumns = sql.raw(summaryNames.join(", "));
export const givenSummary = sql.raw(summaryNames.map((name) => `given.${name}`).join(", "));

// Sent as text: a driver that saw a json parameter might parse it, or encode it again.
function json(rows: readonly object[]): RawBuilder<unknown> {
  return sql`${JSON.stringify(rows)}::text::json`;
}

export function asRowsOf(table: keyof MatchTables, rows: readonly object[]): RawBuilder<unknown> {
  return sql`json_populate_recordset(null::${sql.table(table)}, ${json(rows)})`;
}

export function asEvents(events: readonly EventRow[]): RawBuilder<unknown> {
  const rows = events.map((event) => ({
    match_id: event.matchId,
    sequence: event.sequence,
    command_id: event.commandId,
    version: event.version,
    actor_id: event.actorId,
    at: event.at,
    command: event.command,
    facts: event.facts,
    hash: event.hash,
  }));
  return asRowsOf("events", rows);
}

const isAccepted = sql.raw("match_id in (select id from accepted)");

export function insertEvents(events: readonly EventRow[]): RawBuilder<unknown> {
  return sql`insert into events select * from ${asEvents(events)} where ${isAccepted}`;
}

export function insertTexts(texts: readonly TextRow[]): RawBuilder<unknown> {
  return sql`insert into texts select * from ${asRowsOf("texts", texts)} where ${isAccepted}`;
}

export function insertSeats(seats: readonly SeatRow[]): RawBuilder<unknown> {
  return sql`insert into match_seats
    select * from ${asRowsOf("match_seats", seats)} where ${isAccepted}`;
}

export function upsertSeats(seats: readonly SeatRow[]): RawBuilder<unknown> {
  return sql`${insertSeats(seats)}
    on conflict (match_id, seat) do update
    set (player_id, role, side, won, survived, figures) = (excluded.player_id, excluded.role,
      excluded.side, excluded.won, excluded.survived, excluded.figures),
      logged_player_id = excluded.logged_player_id
    where match_seats is distinct from excluded`;
}
