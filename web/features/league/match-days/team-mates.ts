import type { DayPlayer } from "../../../../services/league/match-days/replies.ts";

type Sitter = Pick<DayPlayer, "id" | "team">;

export interface TeamMates {
  readonly team: string;
  readonly seats: readonly number[];
  /** Whether one swap, with another table or with the bench, would spread the teams better. */
  readonly isAvoidable: boolean;
}

function seatsOf(table: readonly (Sitter | undefined)[], team: string | null): number[] {
  return table.flatMap((player, index) => (team && player?.team === team ? index + 1 : []));
}

/** The teams with more than one seat at this table. `tables` holds those that can still be changed. */
export function teamMatesAt(
  table: readonly (Sitter | undefined)[],
  tables: readonly (readonly (Sitter | undefined)[])[],
  bench: readonly Sitter[],
): TeamMates[] {
  const teams = new Set(table.flatMap((player) => player?.team ?? []));
  return [...teams].flatMap((team) => {
    const seats = seatsOf(table, team);
    if (seats.length < 2) return [];
    const counts = [
      ...tables.map((other) => seatsOf(other, team).length),
      ...bench.map((player) => seatsOf(table, player.team).length),
    ];
    return { team, seats, isAvoidable: counts.some((count) => count <= seats.length - 2) };
  });
}
