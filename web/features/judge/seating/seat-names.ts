import type { Seat } from "../../../../services/engine/contract.ts";
import type { Seating } from "../../../../services/engine/history/events.ts";
import type { Names } from "../../../../services/matches/replies.ts";

export type SeatNames = Readonly<Partial<Record<Seat, string>>>;

export function seatNames(players: readonly Seating[], names: Names): SeatNames {
  return Object.fromEntries(players.map(({ seat, player }) => [seat, names[player ?? ""]]));
}
