import type { Seat } from "../../../../engine/contract.ts";
import { builtInRole, roleAt, roleOf } from "../../roles/index.ts";
import type { Role, RoleId } from "../../roles/role.ts";
import { groupAt, living } from "../seats.ts";
import { blockedSeats } from "../skills/index.ts";
import type { Board, State } from "../state.ts";

/** The call at which the judge learns who has this card. */
function firstCallOf({ id, wakesWith, meetsPackAt }: Role): RoleId {
  return meetsPackAt ? id : (wakesWith ?? id);
}

/** The roles that are called at night on this board, in order. The dead are called too. */
export function nightOrder(state: State): Role[] {
  const called = new Map<RoleId, Role>();
  for (const role of state.board.map(roleOf)) {
    const leader = builtInRole(role.wakesWith ?? role.inherits ?? role.id);
    if (leader?.call) called.set(leader.id, leader);
    if (role.call) called.set(role.id, role);
  }
  const rankOf = (role: Role): number => role.call?.rank(state.rules) ?? 0;
  return [...called.values()].sort((one, other) => rankOf(one) - rankOf(other));
}

/** The role whose eyes are open. */
export function calledRole(state: State): Role | undefined {
  const { stage } = state;
  if (stage.name !== "call") return undefined;
  return builtInRole(stage.role) ?? nightOrder(state).find((role) => role.id === stage.role);
}

export function hasKnife(role: Role): boolean {
  return role.call?.skills.some((skill) => skill.id === "knife") ?? false;
}

/** The cards that wake at this call, and whose seats the judge does not yet know. */
export function cardsToIdentify(state: State, call: RoleId): Board {
  if (state.round > 1) return [];
  const known = Object.values(state.roles);
  return state.board.filter((card) => {
    return !known.includes(card.role) && firstCallOf(roleOf(card)) === call;
  });
}

/**
 * A role to wake out of turn on night 1, since the judge must know its seat before this call: every
 * card before one is shown, and every wolf before the knife.
 */
export function neededBefore(state: State, role: Role): Role | undefined {
  if (state.round > 1) return undefined;
  const showsCards = role.call?.skills.some(({ shows }) => shows && shows !== "side");
  return nightOrder(state).find((other) => {
    const matters = other.id !== role.id && (showsCards || other.inherits === role.id);
    return matters && cardsToIdentify(state, other.id).length > 0;
  });
}

/** The living seats that open their eyes at this call. */
export function awakeAt(state: State, call: RoleId): Seat[] {
  const seats = living(state);
  const own = seats.filter((seat) => {
    const role = roleAt(state, seat);
    return role?.id === call || role?.wakesWith === call;
  });
  if (own.length > 0 || cardsToIdentify(state, call).length > 0) return own;
  return seats.filter((seat) => roleAt(state, seat)?.inherits === call);
}

/** Whether those who wake at this call have lost their skill tonight. */
export function isBlocked(state: State, role: Role): boolean {
  return blockedSeats(state).some((seat) => {
    return hasKnife(role) ? groupAt(state, seat) === "wolf" : state.roles[seat] === role.id;
  });
}
