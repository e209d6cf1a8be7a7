import { foldName } from "../../../clubs/names.ts";
import { customName } from "../../../engine/typed-name.ts";
import { isSameRole } from "../../same-role.ts";
import type { ExistingMatch, ExistingSeat } from "../existing-matches.ts";
import type { SpreadsheetMatch } from "../read/match.ts";
import { foldLabel } from "../read/natural-key.ts";

/** The id of the club's player behind a name in the table, if it has one. */
export type PlayerIds = (name: string | null) => string | undefined;

/** A table's match beside one of the club's. */
export interface MatchPair {
  readonly existing: ExistingMatch;
  /** For each of the table's seats, the club's: the same player's, or else that of its number. */
  readonly seats: readonly (ExistingSeat | undefined)[];
  readonly otherRoles: number;
  readonly otherPlayers: number;
  readonly samePlayers: number;
}

/** Whether the table's seat at this place has the role that the club's match has for it. */
export function hasRole(
  { game, result, seats }: SpreadsheetMatch,
  place: number,
  role: string,
): boolean {
  const [read = "", written = ""] = [result.seats[place]?.role, seats[place]?.line.cells.role];
  return isSameRole(game.id, role, read) || customName(role) === written;
}

function pairOf(match: SpreadsheetMatch, existing: ExistingMatch, idOf: PlayerIds): MatchPair {
  const own = match.seats.map(({ player }) => {
    const id = idOf(player);
    return existing.seats.find((seat) => seat.player && seat.player.id === id);
  });
  const seats = own.map((seat, index) => {
    return seat ?? (own.includes(existing.seats[index]) ? undefined : existing.seats[index]);
  });
  const otherRoles = match.seats.filter((_, index) => {
    const seat = seats[index];
    return !seat || !hasRole(match, index, seat.role);
  });
  const otherPlayers = match.seats.filter(({ player }, index) => {
    return player && !own[index] && seats[index]?.player !== null;
  });
  return {
    existing,
    seats,
    otherRoles: otherRoles.length,
    otherPlayers: otherPlayers.length,
    samePlayers: own.filter(Boolean).length,
  };
}

export function isOtherTable({ otherPlayers, seats }: MatchPair): boolean {
  return otherPlayers > seats.length / 2;
}

/** An update makes each seat what the table says, whoever sat there. */
export function pairBySeat(existing: ExistingMatch): Pick<MatchPair, "existing" | "seats"> {
  return { existing, seats: existing.seats };
}

/** One of the club's matches, with each number that it may go by. */
interface Candidate {
  readonly existing: ExistingMatch;
  readonly labels: readonly string[];
}

function candidateOf(existing: ExistingMatch): Candidate {
  const names = [existing.placing?.label, existing.title, existing.title?.split(" ").at(-1)];
  return { existing, labels: names.flatMap((name) => (name ? foldLabel(name) : [])) };
}

export function isFromTable({ fingerprint }: ExistingMatch): boolean {
  return fingerprint?.startsWith("table:") ?? false;
}

/**
 * How far a match of the same day is from being this one; null if too far. The same people play
 * several matches of an evening, so it takes the cards to tell, or the match's number.
 */
function distance(match: SpreadsheetMatch, pair: MatchPair, labelled: boolean): number | null {
  const { existing, otherRoles, otherPlayers, samePlayers } = pair;
  const seats = match.seats.length;
  const otherWinner = existing.winner === match.result.winner ? 0 : 1;
  const slips = otherRoles + otherPlayers + otherWinner;
  if (isFromTable(existing)) {
    const isSameSeason = foldName(existing.placing?.season ?? "") === foldName(match.season ?? "");
    return isSameSeason && slips === 0 ? 0 : null;
  }
  // At a small table, two deals are often nearly the same by chance.
  const mostOtherRoles = labelled || seats >= 9 ? 2 : 0;
  const hasItsCards = otherRoles <= mostOtherRoles && otherPlayers <= seats / 4;
  const hasItsName = labelled && samePlayers > seats * 0.75;
  return hasItsCards || hasItsName ? 2 * slips + (labelled ? 0 : 1) : null;
}

interface Near {
  readonly match: SpreadsheetMatch;
  readonly pair: MatchPair;
  readonly apart: number;
}

function nearTo(
  match: SpreadsheetMatch,
  candidates: readonly Candidate[],
  idOf: PlayerIds,
): Near[] {
  const label = match.label === null ? null : foldLabel(match.label);
  return candidates.flatMap(({ existing, labels }) => {
    const labelled = label !== null && labels.includes(label);
    if (isFromTable(existing) && !labelled) return [];
    if (Math.abs(existing.seats.length - match.seats.length) > 1) return [];
    const pair = pairOf(match, existing, idOf);
    const apart = distance(match, pair, labelled);
    return apart === null ? [] : [{ match, pair, apart }];
  });
}

/** Of one day and game. More than any club plays, and it bounds the comparing. */
const mostCandidates = 100;

/** Finds the table's matches among the club's. None of those is taken twice. */
export function pairUp(
  matches: readonly SpreadsheetMatch[],
  existing: readonly ExistingMatch[],
  idOf: PlayerIds,
): Map<SpreadsheetMatch, MatchPair> {
  const pairs = new Map<SpreadsheetMatch, MatchPair>();
  const free = new Set(existing);
  const byName = new Map(
    existing.flatMap((each) => [each.id, each.fingerprint].map((it) => [it, each])),
  );
  for (const match of matches) {
    const twin = byName.get(match.exportedFrom ?? "") ?? byName.get(match.fingerprint);
    if (twin?.game === match.game.id && free.delete(twin))
      pairs.set(match, pairOf(match, twin, idOf));
  }

  for (const match of matches) {
    const twin = pairs.has(match) ? undefined : byName.get(match.fingerprintWithoutRoom);
    const pair = twin && pairOf(match, twin, idOf);
    if (pair && !isOtherTable(pair) && free.delete(twin)) pairs.set(match, pair);
  }

  const byDay = new Map<string, Candidate[]>();
  for (const each of free) {
    const day = byDay.get(`${each.game} ${each.playedOn}`) ?? [];
    if (!each.isVoid && !each.bots && day.length < mostCandidates) day.push(candidateOf(each));
    byDay.set(`${each.game} ${each.playedOn}`, day);
  }
  const near: Near[] = [];
  for (const match of matches) {
    const candidates = byDay.get(`${match.game.id} ${match.playedOn}`);
    if (candidates && !pairs.has(match)) near.push(...nearTo(match, candidates, idOf));
  }
  // The sort is stable, so of matches that are all alike the first goes with the first.
  for (const { match, pair } of near.sort((one, other) => one.apart - other.apart)) {
    if (!pairs.has(match) && free.delete(pair.existing)) pairs.set(match, pair);
  }
  return pairs;
}
