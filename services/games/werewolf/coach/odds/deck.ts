import type { RoleId } from "../../roles/role.ts";
import type { Board } from "../../rules/state.ts";

/** Some of a board's cards as one number, with a digit for each role. */
export type PackedCards = number;

export class Deck {
  readonly full: PackedCards;
  private readonly places = new Map<RoleId, { unit: number; base: number }>();

  constructor(readonly cards: Board) {
    let unit = 1;
    for (const { role, count } of cards) {
      this.places.set(role, { unit, base: count + 1 });
      unit *= count + 1;
    }
    this.full = unit - 1;
  }

  count(cards: PackedCards, role: RoleId): number {
    const place = this.places.get(role);
    return place ? Math.floor(cards / place.unit) % place.base : 0;
  }

  without(cards: PackedCards, role: RoleId): PackedCards {
    return cards - (this.places.get(role)?.unit ?? 0);
  }

  list(cards: PackedCards): Board {
    const all = this.cards.map((card) => ({ ...card, count: this.count(cards, card.role) }));
    return all.filter(({ count }) => count > 0);
  }
}
