import type { Seat } from "../../services/games/contract.ts";
import type { Seating } from "../../services/games/record/events.ts";
import type { Names } from "../../services/matches/replies.ts";

export type SeatNames = Readonly<Partial<Record<Seat, string>>>;

export function seatNames(players: readonly Seating[], names: Names): SeatNames {
  return Object.fromEntries(players.map(({ seat, player }) => [seat, names[player ?? ""]]));
}
