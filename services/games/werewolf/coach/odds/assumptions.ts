import type { Seat } from "../../../../engine/contract.ts";
import type { RoleId } from "../../roles/role.ts";
import { spareCount } from "../../rules/board.ts";
import type { Board, Card, State } from "../../rules/state.ts";

/** What a seat can be taken for, besides a role. None is a role's id. */
export const kinds = ["wolf", "good", "god", "third"] as const;
export type AssumedKind = (typeof kinds)[number] | RoleId;

export const amounts = ["all", "none", "one", "some", "at-most-one"] as const;
export type AssumedAmount = (typeof amounts)[number];

/** Such as "one of 3 and 9 is a wolf". `one` is exactly one, and `some` at least one. */
export interface Assumption {
  readonly seats: readonly Seat[];
  readonly amount: AssumedAmount;
  readonly kind: AssumedKind;
}

/** Of these seats, from `least` to `most` were dealt one of these roles. */
export interface Constraint {
  readonly seats: readonly Seat[];
  readonly roles: readonly RoleId[];
  readonly least: number;
  readonly most: number;
}

/** In place of a seat: the spare cards. */
const sparePile: Seat = 0;

export function assumedSpare(role: RoleId): Assumption {
  return { seats: [sparePile], amount: "some", kind: role };
}

export function isAboutSpare({ seats }: Assumption): boolean {
  return seats[0] === sparePile;
}

export const assumptionLimit = 10;

function isOfKind({ role, group }: Card, kind: AssumedKind): boolean {
  if (kind === "good") return group !== "wolf";
  return kinds.some((broad) => broad === kind) ? group === kind : role === kind;
}

export function constraintOf(cards: Board, { seats, amount, kind }: Assumption): Constraint {
  const all = seats.length;
  const bounds: Record<AssumedAmount, [number, number]> = {
    all: [all, all],
    none: [0, 0],
    one: [1, 1],
    some: [1, all],
    "at-most-one": [0, 1],
  };
  const [least, most] = bounds[amount];
  const roles = cards.filter((card) => isOfKind(card, kind)).map(({ role }) => role);
  return { seats, roles, least, most };
}

/** The kinds that can be assumed on this board. */
export function kindsOn({ board }: State): AssumedKind[] {
  const broad = kinds.filter((kind) => board.some((card) => isOfKind(card, kind)));
  return [...broad, ...board.map(({ role }) => role)];
}

/** For an address: `3.9_one_wolf`, with `~` between several. */
export function makeAssumptions(assumptions: readonly Assumption[]): string {
  const parts = assumptions.map(({ seats, amount, kind }) => {
    return `${seats.join(".")}_${amount}_${escaped(kind)}`;
  });
  return [...new Set(parts)].join("~");
}

/** A custom role's name may hold anything. */
function escaped(kind: AssumedKind): string {
  return kind.replaceAll("%", "%25").replaceAll("~", "%7E");
}

/** Leaves out what makes no sense on this board, and what is beyond the limit. */
export function parseAssumptions(text: string, table: State): Assumption[] {
  const assumptions = [...new Set(text.split("~"))].flatMap((part): Assumption[] => {
    const [, listed = "", how, what] = /^([\d.]+)_([a-z-]+)_(.+)$/.exec(part) ?? [];
    const seats = [...new Set(listed.split(".").map(Number))].sort((one, other) => one - other);
    const amount = amounts.find((each) => each === how);
    const kind = kindsOn(table).find((each) => escaped(each) === what);
    const isCard = table.board.some(({ role }) => role === kind);
    if (kind && isCard && listed === `${sparePile}` && spareCount(table.board) > 0)
      return amount === "some" ? [assumedSpare(kind)] : [];
    const seated = seats.every((seat) => seat >= 1 && seat <= table.seats);
    return amount && kind && seated ? [{ seats, amount, kind }] : [];
  });
  return assumptions.slice(0, assumptionLimit);
}
