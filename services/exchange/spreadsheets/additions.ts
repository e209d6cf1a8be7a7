import { isDeepStrictEqual } from "node:util";
import { foldName } from "../../clubs/names.ts";
import type { HeldPlacing, HeldSeat } from "./held.ts";
import type { TableMatch, TableSeat } from "./match.ts";
import type { Pair } from "./pairing.ts";

/** What a table has to add to one seat. Null is nothing. */
export interface SeatAddition extends Pick<TableSeat, "player" | "team" | "given" | "note"> {
  readonly seat: number;
  readonly awards: TableSeat["awards"] | null;
}

function unlessSame(name: string | null, held: string | null): string | null {
  return name !== null && foldName(name) !== foldName(held ?? "") ? name : null;
}

/** An export holds what the scheme and the judge gave. Reading it back must not give that again. */
function additionTo(held: HeldSeat, seat: TableSeat, isExport: boolean): SeatAddition {
  const { player, team, given, awards, note } = seat;
  const isCounted =
    isExport && given?.total === held.points && awards.join() === held.awards.join();
  const hasPoints = isCounted || isDeepStrictEqual(given, held.given);
  const hasAwards = isCounted || awards.join() === (held.givenAwards ?? []).join();
  return {
    seat: held.seat,
    player: held.player ? null : player,
    team: unlessSame(team, held.team),
    given: hasPoints ? null : given,
    awards: hasAwards ? null : awards,
    note: note === held.note ? null : note,
  };
}

export function seatAdditions(match: TableMatch, pair?: Pair): SeatAddition[] {
  if (!pair)
    return match.seats.map(({ line: _, ...seat }, index) => ({ ...seat, seat: index + 1 }));
  return match.seats
    .flatMap((seat, index) => {
      const held = pair.seats[index];
      return held ? additionTo(held, seat, match.exportedFrom !== null) : [];
    })
    .filter(({ seat: _, ...added }) => Object.values(added).some((value) => value !== null));
}

/** Whether the match is already confirmed, where the table puts it. */
export function isPlaced({ stage, group }: TableMatch, placing: HeldPlacing | null): boolean {
  if (!placing?.confirmed) return false;
  return !unlessSame(stage, placing.stage) && !unlessSame(group, placing.group);
}
