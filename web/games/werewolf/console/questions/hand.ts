import type { Seat } from "../../../../../services/engine/contract.ts";
import type { RoleId } from "../../../../../services/games/werewolf/roles/role.ts";
import type { Board, Card, Holding } from "../../../../../services/games/werewolf/rules/state.ts";

/** The cards being entered, and the role that the next tap gives. */
export interface Hand {
  readonly holdings: readonly Holding[];
  readonly role: RoleId | undefined;
}

export function placed({ holdings }: Pick<Hand, "holdings">, role: RoleId): number {
  return holdings.filter((held) => held.role === role).length;
}

/** The first of the cards that still lacks a seat. */
export function lacking(cards: Board, hand: Pick<Hand, "holdings">): Card | undefined {
  return cards.find(({ role, count }) => placed(hand, role) < count);
}

/** A seat that has a card gives it back. Any other takes the role in hand. */
export function tapSeat(cards: Board, hand: Hand, seat: Seat): Hand {
  const held = hand.holdings.find((holding) => holding.seat === seat);
  if (held) return { holdings: hand.holdings.filter((other) => other !== held), role: held.role };
  if (hand.role === undefined) return hand;
  const holdings = [...hand.holdings, { seat, role: hand.role }];
  const inHand = cards.filter(({ role }) => role === hand.role);
  return { holdings, role: lacking([...inHand, ...cards], { holdings })?.role };
}
