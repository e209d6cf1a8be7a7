import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { startLogs } from "../../db/log/write.ts";
import { retrying } from "../../db/retry.ts";
import { foldName } from "../clubs/names.ts";
import { findOrCreatePlayers, findPlayers } from "../clubs/players/players.ts";
import type { Player } from "../clubs/replies.ts";
import type { Game, Seat } from "../engine/contract.ts";
import {
  isOpening,
  isRecordEvent,
  type MatchEvent,
  type Seating,
} from "../engine/history/events.ts";
import { foldRecord } from "../engine/history/record.ts";
import { playerSeatedTwice } from "../engine/history/refusals.ts";
import type { Texts } from "../engine/text.ts";
import { Rejection } from "../errors/rejection.ts";
import { logOf, type MatchDraft } from "./rows.ts";

/** A match from a file or a simulation. */
export interface ImportedMatch {
  readonly game: Game;
  /** A club holds one match with each fingerprint. With none, the match is always stored. */
  readonly fingerprint: string | null;
  /** As `submit` gave them, from an `open` with no players. Their actor is an account. */
  readonly events: readonly MatchEvent[];
  /** As `liftTexts` gave them. */
  readonly texts: Texts;
  /** A name that the club does not have yet makes a new player. */
  readonly players: readonly { readonly seat: Seat; readonly name: string }[];
}

export interface StoredMatch {
  readonly id: string;
  /** False if the club already had this match, whose id `id` then is. */
  readonly stored: boolean;
}

/** Enough to share the cost of a commit, and too few to keep a live match waiting long. */
const eventsPerStatement = 2_000;

function* batchesOf(matches: readonly ImportedMatch[]): Generator<ImportedMatch[]> {
  let batch: ImportedMatch[] = [];
  let events = 0;
  for (const match of matches) {
    batch.push(match);
    events += match.events.length;
    if (events < eventsPerStatement) continue;
    yield batch;
    batch = [];
    events = 0;
  }
  if (batch.length > 0) yield batch;
}

/** The `open` as it would have been, had the players' ids been known when it was decided. */
function withPlayers(event: MatchEvent, players: readonly Seating[]): MatchEvent {
  if (!isRecordEvent(event) || !isOpening(event.command)) return event;
  const facts = event.facts.map((fact) => (fact.type === "seated" ? { ...fact, players } : fact));
  return { ...event, command: { ...event.command, players }, facts };
}

function draftOf(clubId: string, match: ImportedMatch, known: Map<string, Player>): MatchDraft {
  const players = match.players.map(({ seat, name }) => ({
    seat,
    player: known.get(name)?.id ?? null,
  }));
  const events = match.events.map((event) =>
    players.length > 0 ? withPlayers(event, players) : event,
  );
  return { ...match, id: randomUUID(), clubId, events, record: foldRecord(match.game, events) };
}

export async function idsByFingerprint(
  db: Db,
  clubId: string,
  matches: readonly Pick<ImportedMatch, "fingerprint">[],
): Promise<Map<string | null, string>> {
  const fingerprints = matches.flatMap(({ fingerprint }) => fingerprint ?? []);
  // One probe of the index for each, whatever the planner believes of a table that is growing fast.
  const { rows } = await retrying(() =>
    sql<{ fingerprint: string; id: string | null }>`
      select given as fingerprint,
        (select id from matches where club_id = ${clubId} and fingerprint = given)
      from unnest(${fingerprints}::text[]) as given`.execute(db),
  );
  return new Map(rows.flatMap(({ fingerprint, id }) => (id ? [[fingerprint, id]] : [])));
}

async function storeBatch(
  db: Db,
  clubId: string,
  batch: readonly ImportedMatch[],
): Promise<StoredMatch[]> {
  let ids = await idsByFingerprint(db, clubId, batch);
  const fresh = batch.filter(({ fingerprint }, index) => {
    if (fingerprint === null) return true;
    return (
      !ids.has(fingerprint) &&
      batch.findIndex((other) => other.fingerprint === fingerprint) === index
    );
  });
  const names = fresh.flatMap(({ players }) => players.map(({ name }) => name));
  const players = await retrying(() => findOrCreatePlayers(db, clubId, names));
  const drafts = fresh.map((match) => draftOf(clubId, match, players));
  const logs = drafts.map(logOf);
  const written = await retrying(() => startLogs(db, logs));
  // Whether a try whose answer was lost wrote it, or another import did, the id tells.
  if (written.size < batch.length) ids = await idsByFingerprint(db, clubId, batch);

  const ownIds = new Map(fresh.map((match, index) => [match, drafts[index]?.id]));
  return batch.map((match) => {
    const own = ownIds.get(match);
    ownIds.delete(match);
    const id = ids.get(match.fingerprint) ?? own;
    if (!id) throw new Error("A match was neither stored nor there already.");
    return { id, stored: id === own };
  });
}

/** Those of these matches that seat one player twice, under one name or under two. */
export async function matchesSeatingTwice<Match extends Pick<ImportedMatch, "players">>(
  db: Db,
  clubId: string,
  matches: readonly Match[],
): Promise<Match[]> {
  const names = matches.flatMap(({ players }) => players.map(({ name }) => name));
  const known = await retrying(() => findPlayers(db, clubId, names));
  return matches.filter(({ players }) => {
    const people = new Set(players.map(({ name }) => known.get(name)?.id ?? foldName(name)));
    return people.size < players.length;
  });
}

/** Stores each match whole or not at all, and answers for each in the order given. */
export async function storeMatches(
  db: Db,
  clubId: string,
  matches: readonly ImportedMatch[],
): Promise<StoredMatch[]> {
  const doubled = await matchesSeatingTwice(db, clubId, matches);
  if (doubled.length > 0) throw new Rejection("invalid", playerSeatedTwice, "players");
  const results: StoredMatch[] = [];
  for (const batch of batchesOf(matches)) results.push(...(await storeBatch(db, clubId, batch)));
  return results;
}
