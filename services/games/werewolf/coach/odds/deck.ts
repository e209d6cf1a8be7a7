import type { RoleId, Side } from "../../roles/role.ts";
import { deckOf } from "../../rules/board.ts";
import { verdict } from "../../rules/result/verdict.ts";
import type { Board, State } from "../../rules/state.ts";

/** Some of a board's cards as one number, with a digit for each role. */
export type PackedCards = number;

export class Deck {
  readonly full: PackedCards;
  private readonly places = new Map<RoleId, { unit: number; base: number }>();
  private readonly verdicts = new Map<PackedCards, Side | null>();

  constructor(private readonly table: State) {
    let unit = 1;
    for (const { role, count } of table.board) {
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
    const all = this.table.board.map((card) => ({ ...card, count: this.count(cards, card.role) }));
    return all.filter(({ count }) => count > 0);
  }

  /** Who has won when only these cards are left. */
  winner(cards: PackedCards): Side | null {
    let winner = this.verdicts.get(cards);
    if (winner === undefined) {
      const left = deckOf(this.list(cards));
      const roles = Object.fromEntries(left.map((role, index) => [index + 1, role]));
      winner = verdict({ ...this.table, seats: left.length, roles, deaths: [], doomed: null });
      this.verdicts.set(cards, winner);
    }
    return winner;
  }
}
