import type { Seat } from "../../../services/games/contract.ts";

/** With `seat` added or taken out. Past `most`, the earliest choice gives way. */
export function toggled(seats: readonly Seat[], seat: Seat, most = Infinity): Seat[] {
  if (seats.includes(seat)) return seats.filter((chosen) => chosen !== seat);
  return [...seats, seat].slice(-most);
}
