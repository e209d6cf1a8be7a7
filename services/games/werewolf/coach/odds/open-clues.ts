import type { Seat } from "../../../../engine/contract.ts";
import type { RoleId } from "../../roles/role.ts";
import type { Alternative, Clue } from "./clues/clue.ts";
import { memo } from "./memo.ts";

/** What a clue still asks of the seats that are not yet dealt. Equal ones are one object. */
export interface OpenClue {
  readonly id: number;
  readonly alternatives: Clue;
  readonly seats: ReadonlySet<Seat>;
  /** By seat and role. */
  readonly next: Map<string, OpenClue | "holds" | "fails">;
}

function keyOf(alternative: Alternative): string {
  const parts = alternative.map(({ seat, roles }) => `${seat} ${roles}`);
  return parts.sort().join(";");
}

function distinct(clues: readonly OpenClue[]): OpenClue[] {
  return [...new Set(clues)].sort((one, other) => one.id - other.id);
}

/** Follows the clues about several seats, as those seats are dealt. */
export class OpenClues {
  private readonly byKey = new Map<string, OpenClue>();

  of(clues: readonly Clue[]): OpenClue[] {
    return distinct(clues.map((clue) => this.interned(clue)));
  }

  /** Null if one of them can no longer hold. */
  after(clues: readonly OpenClue[], seat: Seat, role: RoleId): readonly OpenClue[] | null {
    if (clues.length === 0) return clues;
    const left: OpenClue[] = [];
    for (const clue of clues) {
      const next = clue.seats.has(seat)
        ? memo(clue.next, `${seat} ${role}`, () => this.dealt(clue, seat, role))
        : clue;
      if (next === "fails") return null;
      if (next !== "holds") left.push(next);
    }
    return distinct(left);
  }

  private dealt(clue: OpenClue, seat: Seat, role: RoleId): OpenClue | "holds" | "fails" {
    const left = clue.alternatives
      .filter((all) => all.every((cards) => cards.seat !== seat || cards.roles.includes(role)))
      .map((all) => all.filter((cards) => cards.seat !== seat));
    if (left.length === 0) return "fails";
    return left.some((all) => all.length === 0) ? "holds" : this.interned(left);
  }

  private interned(clue: Clue): OpenClue {
    const byKey = new Map(clue.map((alternative) => [keyOf(alternative), alternative]));
    return memo(this.byKey, [...byKey.keys()].sort().join("|"), () => ({
      id: this.byKey.size,
      alternatives: [...byKey.values()],
      seats: new Set(clue.flat().map(({ seat }) => seat)),
      next: new Map(),
    }));
  }
}
