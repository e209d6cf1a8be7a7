import type { RoleId } from "../../roles/role.ts";
import { deckOf } from "../../rules/board.ts";
import { verdict } from "../../rules/result/verdict.ts";
import type { Board, State, Winner } from "../../rules/state.ts";

/** Some of a board's cards as one number, with a digit for each role. */
export type PackedCards = number;

export class Deck {
  readonly full: PackedCards;
  private readonly places = new Map<RoleId, { unit: number; base: number }>();
  private readonly verdicts = new Map<PackedCards, Winner | null>();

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
  winner(cards: PackedCards): Winner | null {
    let winner = this.verdicts.get(cards);
    if (winner === undefined) {
      const left = deckOf(this.list(cards));
      const all = [...left, ...deckOf(this.list(this.full - cards))];
      const roles = Object.fromEntries(all.map((role, index) => [index + 1, role]));
      const doomed = all
        .map((_, index) => ({ seat: index + 1, cause: "hidden" as const }))
        .slice(left.length);
      winner =
        verdict({ ...this.table, seats: all.length, roles, deaths: [], doomed })?.winner ?? null;
      this.verdicts.set(cards, winner);
    }
    return winner;
  }
}
