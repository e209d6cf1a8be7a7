import { isDeepStrictEqual } from "node:util";
import { foldName } from "../../../clubs/names.ts";
import type { ExistingPlacing, ExistingSeat } from "../existing-matches.ts";
import type { SpreadsheetMatch, SpreadsheetSeat } from "../read/match.ts";
import type { MatchPair } from "./pairing.ts";

/** What a table has to add to one seat. Null is nothing. */
export interface SeatAddition extends Pick<SpreadsheetSeat, "player" | "team" | "given" | "note"> {
  readonly seat: number;
  readonly awards: SpreadsheetSeat["awards"] | null;
}

function unlessSame(name: string | null, existing: string | null): string | null {
  return name !== null && foldName(name) !== foldName(existing ?? "") ? name : null;
}

/** An export holds what the scheme and the judge gave. Reading it back must not give that again. */
function additionTo(
  existing: ExistingSeat,
  seat: SpreadsheetSeat,
  isExport: boolean,
): SeatAddition {
  const { player, team, given, awards, note } = seat;
  const isCounted =
    isExport && given?.total === existing.points && awards.join() === existing.awards.join();
  const hasPoints = isCounted || isDeepStrictEqual(given, existing.given);
  const hasAwards = isCounted || awards.join() === (existing.givenAwards ?? []).join();
  return {
    seat: existing.seat,
    player: existing.player ? null : player,
    team: unlessSame(team, existing.team),
    given: hasPoints ? null : given,
    awards: hasAwards ? null : awards,
    note: note === existing.note ? null : note,
  };
}

export function seatAdditions(match: SpreadsheetMatch, pair?: MatchPair): SeatAddition[] {
  if (!pair)
    return match.seats.map(({ line: _, ...seat }, index) => ({ ...seat, seat: index + 1 }));
  return match.seats
    .flatMap((seat, index) => {
      const existing = pair.seats[index];
      return existing ? additionTo(existing, seat, match.exportedFrom !== null) : [];
    })
    .filter(({ seat: _, ...added }) => Object.values(added).some((value) => value !== null));
}

/** Whether the match is already confirmed, where the table puts it. */
export function isPlaced(
  { stage, group }: SpreadsheetMatch,
  placing: ExistingPlacing | null,
): boolean {
  if (!placing?.confirmed) return false;
  return !unlessSame(stage, placing.stage) && !unlessSame(group, placing.group);
}
