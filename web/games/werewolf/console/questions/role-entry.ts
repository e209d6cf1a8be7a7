import type { Seat } from "../../../../../services/engine/contract.ts";
import type { RoleId } from "../../../../../services/games/werewolf/roles/role.ts";
import type { Board, Card, Holding } from "../../../../../services/games/werewolf/rules/state.ts";

/** The cards being entered, and the role that the next tap gives. */
export interface RoleEntry {
  readonly holdings: readonly Holding[];
  readonly role: RoleId | undefined;
}

export function placed({ holdings }: Pick<RoleEntry, "holdings">, role: RoleId): number {
  return holdings.filter((held) => held.role === role).length;
}

/** The first of the cards that still lacks a seat. */
export function lacking(cards: Board, entry: Pick<RoleEntry, "holdings">): Card | undefined {
  return cards.find(({ role, count }) => placed(entry, role) < count);
}

/** A seat that has a card gives it back. Any other takes the role in hand. */
export function tapSeat(cards: Board, entry: RoleEntry, seat: Seat): RoleEntry {
  const held = entry.holdings.find((holding) => holding.seat === seat);
  if (held) return { holdings: entry.holdings.filter((other) => other !== held), role: held.role };
  if (entry.role === undefined) return entry;
  const holdings = [...entry.holdings, { seat, role: entry.role }];
  const inHand = cards.filter(({ role }) => role === entry.role);
  return { holdings, role: lacking([...inHand, ...cards], { holdings })?.role };
}
