import { randomBytes } from "node:crypto";
import { chainEntries, type LogEntry } from "../../db/log/hash.ts";
import type { LogRow } from "../../db/log/read.ts";
import type { Derived, SeatRow, TextRow } from "../../db/log/rows.ts";
import type { NewLog } from "../../db/log/write.ts";
import type { Game } from "../engine/contract.ts";
import { seatsUpTo } from "../engine/contract.ts";
import type { Actor, MatchEvent } from "../engine/history/events.ts";
import type { MatchRecord } from "../engine/history/record.ts";
import { outlineOf, resultOf, stopOf } from "../engine/history/status.ts";
import { type Texts, wordsOf } from "../engine/text.ts";

// Between a match as the rules see it, and its rows.

const seatPrefix = "seat:";

function makeActorId({ account, seat }: Actor): string {
  if (!seat) return account || "server";
  return account ? `${account} ${seatPrefix}${seat}` : `${seatPrefix}${seat}`;
}

function parseActorId(id: string): Actor {
  const at = id.indexOf(seatPrefix);
  if (at < 0) return id === "server" ? {} : { account: id };
  const seat = Number(id.slice(at + seatPrefix.length));
  return at === 0 ? { seat } : { account: id.slice(0, at - 1), seat };
}

export function entryOf({ id, actor, at, command, facts }: MatchEvent): LogEntry {
  return { commandId: id, actorId: makeActorId(actor), at, command, facts };
}

export function eventOf({ commandId, actorId, at, command, facts }: LogEntry): MatchEvent {
  return { id: commandId, actor: parseActorId(actorId), at, command, facts } as MatchEvent;
}

export function textsOf(rows: readonly LogRow[]): Texts {
  return Object.fromEntries(rows.flatMap((row) => Object.entries(row.texts ?? {})));
}

export function textRows(matchId: string, sequence: number, texts: Texts): TextRow[] {
  return Object.entries(texts).map(([id, words]) => ({ match_id: matchId, id, sequence, words }));
}

export function judgeOf(record: MatchRecord): string | null {
  return record.judge?.account ?? null;
}

/** Roles and figures come from the result alone, so a match that is running, or again, has none. */
export function derive(id: string, game: Game, record: MatchRecord, texts: Texts): Derived {
  const { seats, board, round, over } = outlineOf(game, record);
  const result = resultOf(game, record);
  const seatRow = (seat: number): SeatRow => {
    const outcome = result?.seats.find((each) => each.seat === seat);
    return {
      match_id: id,
      seat,
      player_id: record.players.find((each) => each.seat === seat)?.player ?? null,
      role: outcome?.role ?? null,
      side: outcome?.side ?? null,
      won: outcome?.won ?? null,
      survived: outcome?.survived ?? null,
      figures: outcome?.figures ?? null,
    };
  };
  return {
    summary: {
      id,
      length: record.length,
      board,
      seats,
      round,
      over,
      stopped: stopOf(game, record),
      kind: record.kind,
      played_on: record.playedOn,
      title: record.title && wordsOf(record.title, texts),
      judge_id: judgeOf(record),
      bots: record.bots,
      winner: result?.winner ?? null,
      figures: result?.figures ?? null,
      result_version: game.versions.results,
    },
    seats: seatsUpTo(seats).map(seatRow),
  };
}

export function makeScreenKey(): string {
  return randomBytes(16).toString("base64url");
}

/** A match that has been decided in memory, and is not stored yet. */
export interface MatchDraft {
  readonly id: string;
  readonly clubId: string;
  readonly game: Game;
  readonly fingerprint: string | null;
  readonly events: readonly MatchEvent[];
  readonly record: MatchRecord;
  readonly texts: Texts;
}

export function logOf({
  id,
  clubId,
  game,
  fingerprint,
  events,
  record,
  texts,
}: MatchDraft): NewLog {
  // A text's id starts with that of the command that brought it.
  const sequences = new Map(events.map((event, index) => [event.id, index + 1]));
  const sequenceOf = (textId: string): number => sequences.get(textId.split(".")[0] ?? "") ?? 1;
  return {
    ...derive(id, game, record, texts),
    club_id: clubId,
    game: game.id,
    fingerprint,
    screen_key: makeScreenKey(),
    events: chainEntries(id, events.map(entryOf)),
    texts: textRows(id, 1, texts).map((row) => ({ ...row, sequence: sequenceOf(row.id) })),
  };
}
