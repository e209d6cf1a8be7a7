import { sql } from "kysely";
import type { Db } from "../../../../db/connection.ts";
import { foldName } from "../../../clubs/names.ts";
import { customId } from "../../../engine/typed-name.ts";
import { comparableRole } from "../../same-role.ts";
import { type ExistingMatch, existingMatches } from "../existing-matches.ts";
import { generalOf, type SpreadsheetMatch } from "../read/match.ts";
import { foldLabel } from "../read/natural-key.ts";
import type { MatchPair, PlayerIds } from "./pairing.ts";

// A table knows its matches by their date, number and season. When one of those is mended, the match
// that the earlier table made is found by its deal and its players.

/** The fewer the seats, the more often the same people are dealt the same cards again. */
const seatsNeeded = { withNoOtherSign: 8, withSlips: 9, withOtherOutcome: 12 };
const mostSlips = 2;

function dealOf(game: string, seats: readonly { role: string }[]): string {
  return seats.map(({ role }) => comparableRole(game, role)).join();
}

/** The matches that tables made, which count and are not taken, and may have one of these deals. */
function withSameDeals(
  db: Db,
  clubId: string,
  matches: readonly SpreadsheetMatch[],
  taken: readonly string[],
  idOf: PlayerIds,
): Promise<ExistingMatch[]> {
  const firsts = matches.flatMap(({ seats }) => seats.slice(0, mostSlips + 1));
  const players = [...new Set(firsts.flatMap(({ player }) => idOf(player) ?? []))];
  const deals = [
    ...new Set(matches.map(({ result }) => result.seats.map(({ role }) => role).join())),
  ];
  const condition = sql`fingerprint like 'table:%' and kind <> 'void' and id in (
    select match_id from (
      select match_id from match_seats where player_id = any(${players}::uuid[]) and seat <= ${mostSlips + 1}
      except select unnest(${taken}::uuid[])
    ) as other
    where (
      select string_agg(role, ',' order by seat) = any(${deals}::text[]) or bool_or(role like ${customId("%")})
      from match_seats where match_id = other.match_id
    ))`;
  return existingMatches(db, clubId, condition);
}

function hasOtherOutcome(match: SpreadsheetMatch, existing: ExistingMatch, at: number): boolean {
  const [seat, hand] = [existing.seats[at], match.result.seats[at]];
  const hasItsPoints = seat?.given?.total === match.seats[at]?.given?.total;
  return !hasItsPoints || seat?.won !== hand?.won || seat?.general !== generalOf(hand);
}

function hasItsSeats(match: SpreadsheetMatch, existing: ExistingMatch, idOf: PlayerIds): boolean {
  const count = match.seats.length;
  const slips = match.seats.filter(({ player }, at) => {
    if (idOf(player) !== existing.seats[at]?.player?.id) return true;
    return count < seatsNeeded.withOtherOutcome && hasOtherOutcome(match, existing, at);
  });
  return slips.length <= (count >= seatsNeeded.withSlips ? mostSlips : 0);
}

/** Two matches with one deal share one of these if at most one part of their natural key differs. */
function keysOf(deal: string, day: string | null, label: string | null, season: string): string[] {
  const parts = [day, foldLabel(label ?? ""), foldName(season)];
  return parts.map((_, index) => JSON.stringify([deal, index, parts.with(index, "")]));
}

/** For each of the table's matches, one that an earlier table made of it under another natural key. */
export async function earlierVersions(
  db: Db,
  clubId: string,
  matches: readonly SpreadsheetMatch[],
  pairs: ReadonlyMap<SpreadsheetMatch, MatchPair>,
  idOf: PlayerIds,
): Promise<Map<SpreadsheetMatch, ExistingMatch>> {
  const sought = matches.filter((match) => {
    const isInMendedCopy = pairs.size > 0 && !pairs.has(match);
    const isTelling = match.seats.length >= seatsNeeded.withNoOtherSign || isInMendedCopy;
    return isTelling && !match.exportedFrom;
  });
  const found = new Map<SpreadsheetMatch, ExistingMatch>();
  if (sought.length === 0) return found;

  const taken = [...pairs.values()].map(({ existing }) => existing.id);
  const free = new Set(await withSameDeals(db, clubId, sought, taken, idOf));
  const byKey = new Map<string, ExistingMatch[]>();
  for (const existing of free) {
    const { game, seats, playedOn, placing } = existing;
    const deal = dealOf(game, seats);
    // A table that names no season goes to whichever its match is in.
    const keys = [placing?.season ?? "", ""].flatMap((season) => {
      return keysOf(deal, playedOn, placing?.label ?? null, season);
    });
    for (const key of new Set(keys)) byKey.set(key, [...(byKey.get(key) ?? []), existing]);
  }
  for (const match of sought) {
    const { game, result, playedOn, label, season } = match;
    const keys = keysOf(dealOf(game.id, result.seats), playedOn, label, season ?? "");
    const alike = keys.flatMap((key) => byKey.get(key) ?? []);
    const existing = alike.find((each) => free.has(each) && hasItsSeats(match, each, idOf));
    if (existing && free.delete(existing)) found.set(match, existing);
  }
  return found;
}
