import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { foldName } from "../../clubs/names.ts";
import { type HeldMatch, manyHeldMatches } from "./held.ts";
import { generalOf, type TableMatch } from "./match.ts";
import { foldLabel } from "./occasion.ts";
import type { Pair, PlayerIds } from "./pairing.ts";

// A table knows its matches by their date, number and season. When one of those is mended, the match
// that the earlier table made is found by all the rest.

/** Below this, the same people are often dealt the same cards again. */
const fewestSeats = 8;

function tableOf(seats: readonly { player?: string; role: string }[]): string {
  return seats.map(({ player, role }) => `${player} ${role}`).join();
}

function tableIn({ seats, result }: TableMatch, idOf: PlayerIds): string {
  return tableOf(
    result.seats.map(({ role }, at) => ({ role, player: idOf(seats[at]?.player ?? null) })),
  );
}

/** The matches that tables made, which count, and which have the players and roles of one of these. */
function withSameTables(db: Db, clubId: string, tables: readonly string[]): Promise<HeldMatch[]> {
  const firsts = tables.map((table) => table.split(" ")[0]);
  const condition = sql`fingerprint like 'table:%' and kind <> 'void' and id in (
    select match_id from match_seats as first
    where seat = 1 and player_id = any(${firsts}::uuid[]) and (
      select string_agg(player_id || ' ' || role, ',' order by seat)
      from match_seats where match_id = first.match_id
    ) = any(${tables}::text[]))`;
  return manyHeldMatches(db, clubId, condition);
}

function isSameButForOccasion(match: TableMatch, held: HeldMatch): boolean {
  const label = (text?: string | null): string => foldLabel(text ?? "");
  const isSameDay = held.playedOn === match.playedOn;
  const isSameSeason =
    !match.season || foldName(held.placing?.season ?? "") === foldName(match.season);
  const slips = [isSameDay, isSameSeason, label(held.placing?.label) === label(match.label)];
  const hasItsSeats = held.seats.every(({ general, given }, at) => {
    const hasItsPoints = given?.total === match.seats[at]?.given?.total;
    return hasItsPoints && general === generalOf(match.result.seats[at]);
  });
  return (
    held.winner === match.result.winner && hasItsSeats && slips.filter((is) => !is).length <= 1
  );
}

/** For each of the table's matches, one that an earlier table made of it under another occasion. */
export async function earlierVersions(
  db: Db,
  clubId: string,
  matches: readonly TableMatch[],
  pairs: ReadonlyMap<TableMatch, Pair>,
  idOf: PlayerIds,
): Promise<Map<TableMatch, HeldMatch>> {
  const sought = matches.filter((match) => {
    const isTelling = match.seats.length >= fewestSeats || (pairs.size > 0 && !pairs.has(match));
    return isTelling && !match.exportedFrom && match.seats.every(({ player }) => idOf(player));
  });
  const found = new Map<TableMatch, HeldMatch>();
  if (sought.length === 0) return found;

  const paired = new Set([...pairs.values()].map(({ held }) => held.id));
  const byTable = new Map<string, HeldMatch[]>();
  const tables = sought.map((match) => tableIn(match, idOf));
  for (const held of await withSameTables(db, clubId, tables)) {
    const table = tableOf(held.seats.map(({ player, role }) => ({ role, player: player?.id })));
    if (!paired.has(held.id)) byTable.set(table, [...(byTable.get(table) ?? []), held]);
  }
  for (const [index, match] of sought.entries()) {
    const alike = byTable.get(tables[index] ?? "") ?? [];
    const place = alike.findIndex((held) => isSameButForOccasion(match, held));
    if (place >= 0) found.set(match, alike.splice(place, 1)[0] as HeldMatch);
  }
  return found;
}
