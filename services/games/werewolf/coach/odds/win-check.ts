import { customId } from "../../../../engine/typed-name.ts";
import { type Group, groups, type RoleId } from "../../roles/role.ts";
import { verdict } from "../../rules/result/verdict.ts";
import {
  type Board,
  type Holding,
  initialState,
  type State,
  type Winner,
} from "../../rules/state.ts";
import { hasRoleWith } from "./board-skills.ts";
import type { Deck, PackedCards } from "./deck.ts";
import { memo } from "./memo.ts";
import type { SeatForms } from "./seat-forms.ts";

/** All that the win check goes by, where no third side has been made. */
interface Standing {
  /** How many of each group are left, in the order of `groups`. */
  readonly left: readonly number[];
  /** The groups of which there is a card at the table, alive or not. */
  readonly dealt: readonly Group[];
}

const oneOfEach: Board = groups.map((group) => ({ role: customId(group), group, count: 2 }));
const verdicts = new Map<string, Winner | null>();

/** By the game's own rules, on a table with at most one living and one dead seat of each group. */
function winnerBy({ rules }: State, { left, dealt }: Standing): Winner | null {
  const alive = groups.filter((_, place) => left[place]);
  const gone = groups.filter((group) => dealt.includes(group));
  return memo(verdicts, `${rules.winRule} ${alive} ${gone}`, () => {
    const all = [...alive, ...gone];
    const roles = Object.fromEntries(all.map((group, place) => [place + 1, customId(group)]));
    const doomed = gone.map((_, place) => ({
      seat: alive.length + place + 1,
      cause: "hidden" as const,
    }));
    const table = { ...initialState, board: oneOfEach, rules, seats: all.length, roles, doomed };
    return verdict(table)?.winner ?? null;
  });
}

function added(left: readonly number[], group: Group, count: number): number[] {
  return left.map((size, place) => (groups[place] === group ? size + count : size));
}

/** With one living seat of any of these groups turned wolf. */
function turned(standing: Standing, from: readonly Group[]): Standing[] {
  return from.flatMap((group) => {
    if (!standing.left[groups.indexOf(group)]) return [];
    return { ...standing, left: added(added(standing.left, group, -1), "wolf", 1) };
  });
}

/** Which results a win check may give at one moment, by the cards that are left. */
export class WinCheck {
  private readonly results = new Map<string | PackedCards, readonly (Winner | null)[]>();
  /** For each role, the group of its card and the group that it counts in, in each form. */
  private readonly shapes = new Map<RoleId, { dealt: Group; now: Group }[]>();
  /** Those of the cards that have only one form. */
  private readonly steadyGroups: Group[];
  private readonly hasThirdSide: boolean;

  constructor(
    private readonly forms: SeatForms,
    private readonly deck: Deck,
    private readonly table: State,
  ) {
    this.hasThirdSide = hasRoleWith(table, "thirdSide");
    const own = forms.turners.filter(({ turning }) => turning.of === "holder");
    for (const { role, group } of deck.cards) {
      // Only its own holder sees a card change, and then the change is known.
      const seat = table.changes.find((change) => table.roles[change.seat] === role)?.seat ?? 0;
      const shapes = forms.statusesAt(table, seat, role, own).map((status) => {
        const dealt = status.card?.group ?? group;
        return { dealt, now: status.group ?? dealt };
      });
      this.shapes.set(role, [
        ...new Map(shapes.map((it) => [`${it.dealt} ${it.now}`, it])).values(),
      ]);
    }
    this.steadyGroups = [...this.shapes.values()].flatMap(([only, other]) =>
      only && !other ? only.dealt : [],
    );
  }

  /** `placed` has the card of any living seat that is known to have been turned. */
  allows(left: PackedCards, placed: readonly Holding[], winner: Winner | null): boolean {
    // A third side holds up every other win, and its own is not followed.
    if (winner === "other" || (winner === null && this.hasThirdSide)) return true;
    const seen = this.forms.turners.map((turner) => {
      const seat = this.forms.seenTurned(turner);
      return placed.find((held) => held.seat === seat)?.role;
    });
    const key = seen.length === 0 ? left : `${left} ${seen}`;
    return memo(this.results, key, () => this.resultsOf(left, seen)).includes(winner);
  }

  private resultsOf(cards: PackedCards, seen: readonly (RoleId | undefined)[]): (Winner | null)[] {
    const steady = groups.map(() => 0);
    for (const [role, [only, other]] of this.shapes) {
      const place = only && !other ? groups.indexOf(only.now) : -1;
      if (place >= 0) steady[place] = (steady[place] ?? 0) + this.deck.count(cards, role);
    }
    const changing = [...this.shapes].filter(([, shapes]) => shapes.length > 1);
    let standings: Standing[] = [{ left: steady, dealt: this.steadyGroups }];
    for (const [role, shapes] of changing) {
      const count = this.deck.count(cards, role);
      standings = standings.flatMap(({ left, dealt }) => {
        return shapes.map((it) => ({
          left: added(left, it.now, count),
          dealt: [...dealt, it.dealt],
        }));
      });
    }
    for (const [place, turner] of this.forms.turners.entries()) {
      if (turner.turning.of !== "neighbour") continue;
      const role = seen[place];
      const isSeen = this.table.changes.some(({ by }) => by === turner.skill.id);
      if (isSeen && role === undefined) continue;
      const from =
        isSeen && role
          ? (this.shapes.get(role) ?? []).map(({ now }) => now)
          : (["god", "villager"] as const);
      standings = standings.flatMap((it) => [...(isSeen ? [] : [it]), ...turned(it, from)]);
    }
    return standings.flatMap((standing) => {
      const winner = winnerBy(this.table, standing);
      // Wolves who were all out before a third side was do not win.
      return this.hasThirdSide && !standing.left[groups.indexOf("wolf")]
        ? [winner, "good" as const]
        : [winner];
    });
  }
}
