import type { Seat } from "../../../engine/contract.ts";
import { roleAt, roleOf } from "../roles/index.ts";
import type { Role, RoleId } from "../roles/role.ts";
import { borrowedAt, cardAt, isLastWolf, isWolf, living } from "./seats.ts";
import { skillOf } from "./skills/index.ts";
import { namedBy } from "./skills/uses.ts";
import type { Board, Dying, State } from "./state.ts";

// Which skills a seat has now. That is not only a matter of its card.

/** Whether a convert has the knife, and so no longer its own skill. */
export function hasInherited(state: State, seat: Seat): boolean {
  if (!state.statuses[seat]?.heir) return false;
  const able = living(state).filter((other) => !state.statuses[other]?.powerless);
  return isLastWolf(state, seat, able);
}

/** The roles whose skills a seat has: its own, then any that it has taken for the round. */
export function rolesAt(state: State, seat: Seat): Role[] {
  const own = roleAt(state, seat);
  if (!own || state.disqualified.includes(seat) || hasInherited(state, seat)) return [];
  const borrowed = borrowedAt(state, seat);
  return borrowed ? [own, roleOf(borrowed)] : [own];
}

export function holds(state: State, seat: Seat, role: RoleId): boolean {
  const hasCard = cardAt(state, seat)?.role === role || borrowedAt(state, seat)?.role === role;
  return hasCard && rolesAt(state, seat).length > 0;
}

/** The role by which a seat has this ability. */
export function roleWith(state: State, seat: Seat, ability: keyof Role): Role | undefined {
  return rolesAt(state, seat).find((role) => role[ability] !== undefined);
}

export function rolesOnBoard({ board }: State): Role[] {
  return board.map(roleOf);
}

const rolesByAbility = new WeakMap<Board, Map<keyof Role, readonly Role[]>>();

/** The board's roles that have this ability. Most boards have none, and every step asks. */
export function rolesHaving({ board }: State, ability: keyof Role): readonly Role[] {
  const known = rolesByAbility.get(board) ?? new Map<keyof Role, readonly Role[]>();
  const roles = known.get(ability);
  if (roles) return roles;
  const found = board.map(roleOf).filter((role) => role[ability] !== undefined);
  rolesByAbility.set(board, known.set(ability, found));
  return found;
}

export function survives(state: State, dying: Dying): boolean {
  if (dying.cause === "ruling" || dying.cause === "dq") return false;
  return rolesAt(state, dying.seat).some((role) => role.survives?.(state, dying));
}

/** The seats that an act has left with no skill in this round's night. */
export function frightenedSeats(state: State): Seat[] {
  const blocks = state.acts.filter(({ round, skill, seats }) => {
    if (round !== state.round || !skillOf(skill, state.board).blocks) return false;
    return !seats.some((user) => state.statuses[user]?.powerless);
  });
  return blocks.flatMap(namedBy);
}

/** All the seats that have no skill in this round's night. */
export function blockedSeats(state: State): Seat[] {
  const sealed = rolesHaving(state, "seals").flatMap((role) => role.seals?.(state) ?? []);
  return [...frightenedSeats(state), ...sealed];
}

/** The pack has no knife on a night when any wolf is frightened. */
export function isKnifeBlocked(state: State): boolean {
  return frightenedSeats(state).some((seat) => isWolf(state, seat));
}

/** Whether last night's fear still holds a seat by day. */
export function isBlockedByDay(state: State, seat: Seat): boolean {
  return state.rules.fearLasts === "day" && frightenedSeats(state).includes(seat);
}
