import type { Player } from "../../../../services/clubs/replies.ts";
import { type Seat, seatsUpTo } from "../../../../services/engine/contract.ts";
import type { Seating } from "../../../../services/engine/history/events.ts";
import type { MatchHeader, Names } from "../../../../services/matches/replies.ts";
import { botName } from "../../../shared/people/bots.ts";

/** Who sits where, from seat 1. Null leaves a seat unnamed. */
export type Lineup = readonly (Player | null)[];

export function lineupOf(seats: number, players: readonly Seating[], names: Names): Lineup {
  return Array.from({ length: seats }, (_, index) => {
    const id = players.find(({ seat }) => seat === index + 1)?.player;
    return id ? { id, name: names[id] ?? "" } : null;
  });
}

export function seatingOf(lineup: Lineup): Seating[] {
  return lineup.map((player, index) => ({ seat: index + 1, player: player?.id ?? null }));
}

export function changedSeats(saved: Lineup, lineup: Lineup): Seating[] {
  return seatingOf(lineup).filter(({ seat, player }) => player !== (saved[seat - 1]?.id ?? null));
}

/** A player who already has a seat changes places with whoever is in this one. */
export function seatPlayer(lineup: Lineup, seat: Seat, player: Player | null): Lineup {
  const displaced = lineup[seat - 1] ?? null;
  return lineup.map((seated, index) => {
    if (index + 1 === seat) return player;
    return player && seated?.id === player.id ? displaced : seated;
  });
}

export function emptySeatsAfter(lineup: Lineup, seat: Seat): Seat[] {
  return lineup.flatMap((player, index) => (index >= seat && player === null ? index + 1 : []));
}

export type SeatNames = Readonly<Partial<Record<Seat, string>>>;

export function seatNames(players: readonly Seating[], names: Names): SeatNames {
  return Object.fromEntries(players.map(({ seat, player }) => [seat, names[player ?? ""]]));
}

export interface NamedTable extends Partial<Pick<MatchHeader, "seats" | "bots">> {
  readonly players: readonly Seating[];
  readonly names: Names;
}

/** In a match with bots, a seat that has no player is a bot's. */
export function namesAtTable({ players, names, seats = 0, bots }: NamedTable): SeatNames {
  const named = seatNames(players, names);
  if (!bots) return named;
  return Object.fromEntries(seatsUpTo(seats).map((seat) => [seat, named[seat] ?? botName(seat)]));
}
