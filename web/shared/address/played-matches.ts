import { readStored, writeStored } from "../storage.ts";

/** A match at which this device had a seat, and the key that opens its replay. */
export interface PlayedMatch {
  readonly match: string;
  readonly club: string;
  readonly code: string;
  readonly key: string;
  /** When the device first saw it, as an ISO 8601 instant. */
  readonly at: string;
}

const mostRemembered = 50;

/** The latest first. */
export function playedMatches(): PlayedMatch[] {
  try {
    return Array.from(JSON.parse(readStored("played") ?? "[]"));
  } catch {
    return [];
  }
}

export function playedIn(match: string): PlayedMatch | undefined {
  return playedMatches().find((played) => played.match === match);
}

/** The key stays on the device and never enters an address, since it opens the seat too. */
export function rememberPlayed(played: Omit<PlayedMatch, "at">): void {
  const at = playedIn(played.match)?.at ?? new Date().toISOString();
  const others = playedMatches().filter(({ match }) => match !== played.match);
  const all = [{ ...played, at }, ...others];
  writeStored("played", JSON.stringify(all.slice(0, mostRemembered)));
}
