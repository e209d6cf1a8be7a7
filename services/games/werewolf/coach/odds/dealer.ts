import type { Seat } from "../../../../engine/contract.ts";
import type { RoleId } from "../../roles/role.ts";
import { allSeats } from "../../rules/seats.ts";
import type { Board, State } from "../../rules/state.ts";
import type { Constraint } from "./assumptions.ts";
import { type Clue, narrowed } from "./clues/clue.ts";
import type { CountLayer } from "./count.ts";
import { type DealContext, DealContexts } from "./deal-context.ts";
import { Deck } from "./deck.ts";
import { memo } from "./memo.ts";
import { noPast } from "./nights/past.ts";
import { OpenClues } from "./open-clues.ts";

interface Option {
  readonly role: RoleId;
  readonly next: DealContext;
  /** How many such cards must be left, counting those that are placed at other seats. */
  readonly needs: number;
}

function allows({ roles, least, most }: Constraint, role: RoleId): boolean {
  return roles.includes(role) ? most >= 1 : least <= 0;
}

/** Makes the layers that give seats their cards. Ask for them in the order in which they will run. */
export class Dealer {
  readonly deck: Deck;
  readonly contexts = new DealContexts();
  readonly start: DealContext;
  /** The seats that can hold only one role. */
  readonly fixed: State["roles"];
  /** For each seat not yet dealt, the roles that it may hold unless a context has placed one. */
  private readonly open: Map<Seat, readonly RoleId[]>;
  private readonly clues = new OpenClues();
  private readonly shared: readonly Constraint[];

  constructor(
    table: State,
    seated: Board,
    clues: readonly Clue[],
    constraints: readonly Constraint[],
  ) {
    this.deck = new Deck(seated);
    this.shared = constraints.filter(({ seats }) => seats.length > 1);
    const allowed = allSeats(table).map((seat): [Seat, RoleId[]] => {
      const own = constraints.filter(({ seats }) => seats.length === 1 && seats[0] === seat);
      const roles = seated.map(({ role }) => role);
      return [seat, roles.filter((role) => own.every((constraint) => allows(constraint, role)))];
    });
    const { open, undecided } = narrowed(new Map(allowed), clues);
    this.open = open;
    const placed = [...this.open].flatMap(([seat, [role, other]]) =>
      role && !other ? { seat, role } : [],
    );
    const tallies = this.shared.map(() => 0);
    this.fixed = Object.fromEntries(placed.map(({ seat, role }) => [seat, role]));
    this.start = this.contexts.of({
      placed,
      pasts: [noPast],
      tallies,
      clues: this.clues.of(undecided),
    });
  }

  /** Whether some seat can hold no card at all, or some clue cannot hold. */
  get isStuck(): boolean {
    return [...this.open.values()].some((roles) => roles.length === 0);
  }

  get undealt(): Seat[] {
    return [...this.open.keys()];
  }

  /** Splits by whether the seat holds one of these roles, and which. It is dealt later. */
  place(seat: Seat, wanted: readonly RoleId[]): CountLayer[] {
    const open = this.open.get(seat) ?? [];
    const roles = open.filter((role) => wanted.includes(role));
    if (roles.length === 0) return [];
    const rest = open.filter((role) => !wanted.includes(role));
    this.open.set(seat, rest);
    const split = this.splitter((context) => {
      if (context.placed.some((held) => held.seat === seat))
        return [{ role: "", next: context, needs: 0 }];
      const options = roles.map((role) => {
        const next = this.contexts.of({ ...context, placed: [...context.placed, { seat, role }] });
        return { role, next, needs: needed(next, role) };
      });
      return rest.length > 0 ? [...options, { role: "", next: context, needs: 0 }] : options;
    }, false);
    return [{ split }];
  }

  deal(seat: Seat): CountLayer {
    const open = this.open.get(seat) ?? [];
    this.open.delete(seat);
    const toCome = this.shared.map(({ seats }) => seats.filter((one) => this.open.has(one)).length);
    const split = this.splitter((context) => {
      const fixed = context.placed.find((held) => held.seat === seat);
      const placed = context.placed.filter((held) => held !== fixed);
      return (fixed ? [fixed.role] : open).flatMap((role): Option[] => {
        const tallies = this.tallied(context.tallies, seat, role, toCome);
        const clues = this.clues.after(context.clues, seat, role);
        if (!tallies || !clues) return [];
        const next = this.contexts.of({ placed, pasts: context.pasts, tallies, clues });
        return [{ role, next, needs: needed(next, role) + 1 }];
      });
    }, true);
    return { seat, split };
  }

  private splitter(
    optionsFor: (context: DealContext) => Option[],
    deals: boolean,
  ): CountLayer["split"] {
    const { deck } = this;
    const known = new Map<DealContext, Option[]>();
    return (left, context, addCase) => {
      for (const { role, next, needs } of memo(known, context, () => optionsFor(context))) {
        if (deck.count(left, role) < needs) continue;
        if (deals) addCase(deck.without(left, role), next, role);
        else addCase(left, next);
      }
    };
  }

  /** Null if a constraint can no longer hold. */
  private tallied(
    before: readonly number[],
    seat: Seat,
    role: RoleId,
    toCome: readonly number[],
  ): number[] | null {
    const tallies: number[] = [];
    for (const [index, { seats, roles, least, most }] of this.shared.entries()) {
      const [was = 0, coming = 0] = [before[index], toCome[index]];
      const tally = was + Number(seats.includes(seat) && roles.includes(role));
      if (tally > most || tally + coming < least) return null;
      // Once a constraint is sure to hold, the number no longer sets cases apart.
      tallies.push(tally >= least && tally + coming <= most ? least : tally);
    }
    return tallies;
  }
}

function needed({ placed }: DealContext, role: RoleId): number {
  return placed.filter((held) => held.role === role).length;
}
