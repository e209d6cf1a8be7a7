import type { Seat } from "../../../../../engine/contract.ts";
import { roleAt } from "../../../roles/index.ts";
import type { Role, RoleId } from "../../../roles/role.ts";
import { holds, rolesAt } from "../../../rules/abilities.ts";
import { isWolf, living } from "../../../rules/seats.ts";
import type { SeatStatus, State } from "../../../rules/state.ts";
import { updated } from "../../../rules/updated.ts";
import type { SeatForms } from "../seat-forms.ts";
import { allOf, along, type Clue, oneOf, type SeatCards } from "./clue.ts";

/** Asks the game's own rules about one seat, on a table where only its card is placed. */
export type SeatTest = (probe: State, seat: Seat) => boolean;

export function not(test: SeatTest): SeatTest {
  return (probe, seat) => !test(probe, seat);
}

export const inPack: SeatTest = (probe, seat) => roleAt(probe, seat)?.wakesWith !== undefined;

export function holding(role: RoleId): SeatTest {
  return (probe, seat) => holds(probe, seat, role);
}

export function having(ability: keyof Role): SeatTest {
  return (probe, seat) => rolesAt(probe, seat).some((role) => role[ability] !== undefined);
}

/** For what a seat did earlier: a DQ since then has taken its skills, and undone nothing. */
export function beforeDq(test: SeatTest): SeatTest {
  return (probe, seat) => test(updated(probe, { disqualified: [] }), seat);
}

export const isPowerless: SeatTest = (probe, seat) => probe.statuses[seat]?.powerless === true;

/** Turns what was seen at one moment into the cards that each seat may have been dealt. */
export class ClueReader {
  constructor(
    readonly forms: SeatForms,
    readonly state: State,
  ) {}

  /** The cards with which the seat passes the test in some form, while another wolf lives. */
  cards(seat: Seat, test: SeatTest): SeatCards {
    return this.passing(seat, test, true);
  }

  each(seats: readonly Seat[], test: SeatTest): Clue {
    return allOf(seats.map((seat) => this.cards(seat, test)));
  }

  some(seats: readonly Seat[], test: SeatTest): Clue {
    return oneOf(seats.map((seat) => this.cards(seat, test)));
  }

  /** For a test that may turn on whether the seat is the last wolf. */
  beside(seat: Seat, test: SeatTest): Clue {
    const [withMate, alone] = [this.passing(seat, test, true), this.passing(seat, test, false)];
    if (withMate.roles.join() === alone.roles.join()) return allOf([alone]);
    const others = living(this.state).filter((other) => other !== seat);
    const either = withMate.roles.filter((role) => alone.roles.includes(role));
    // A convert is the last wolf though a puppet lives.
    const noMate: SeatTest = (probe, other) => !isWolf(probe, other) || isPowerless(probe, other);
    const unless = (more: SeatCards, clue: () => Clue): Clue => {
      return more.roles.length > either.length ? along([more], clue()) : [];
    };
    return [
      [{ seat, roles: either }],
      ...unless(withMate, () => this.some(others, isWolf)),
      ...unless(alone, () => this.each(others, noMate)),
    ];
  }

  private passing(seat: Seat, test: SeatTest, hasMate: boolean): SeatCards {
    const { forms, state } = this;
    // The other wolf sits beyond the last seat.
    const seats = state.seats + Number(hasMate);

    // One table serves for every card, since copying it takes longer than the tests.
    const cards: Record<Seat, RoleId> = {};
    const statuses: Record<Seat, SeatStatus> = hasMate ? { [seats]: { group: "wolf" } } : {};
    const probe = updated(state, { seats, spare: forms.spare, roles: cards, statuses });
    const fitting = forms.seated.filter(({ role }) => {
      cards[seat] = role;
      return forms.statusesAt(state, seat, role).some((status) => {
        statuses[seat] = status;
        return test(probe, seat);
      });
    });
    return { seat, roles: fitting.map(({ role }) => role) };
  }
}
