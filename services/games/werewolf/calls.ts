import type { Seat } from "../contract.ts";
import { builtInRole, roleAt, roleOf } from "./roles/index.ts";
import type { Role, RoleId } from "./roles/role.ts";
import type { Board, State } from "./state.ts";
import { living } from "./table.ts";

function callOf(role: Role): RoleId {
  return role.wakesWith ?? role.id;
}

/** The roles that are called at night on this board, in order. The dead are called too. */
export function nightOrder(state: State): Role[] {
  const called = new Map<RoleId, Role>();
  for (const role of state.board.map(roleOf)) {
    called.set(callOf(role), builtInRole(callOf(role)) ?? role);
  }
  const rankOf = (role: Role): number => role.call?.rank(state.rules) ?? 0;
  const withCall = [...called.values()].filter((role) => role.call);
  return withCall.sort((one, other) => rankOf(one) - rankOf(other));
}

/** The role whose eyes are open. */
export function calledRole(state: State): Role | undefined {
  const { stage } = state;
  if (stage.name !== "call") return undefined;
  return nightOrder(state).find((role) => role.id === stage.role);
}

/** The cards that wake at this call, and whose seats the judge does not yet know. */
export function cardsToIdentify(state: State, call: RoleId): Board {
  const known = Object.values(state.roles);
  return state.board.filter((card) => callOf(roleOf(card)) === call && !known.includes(card.role));
}

/** The living seats that open their eyes at this call. */
export function awakeAt(state: State, call: RoleId): Seat[] {
  return living(state).filter((seat) => {
    const role = roleAt(state, seat);
    return role !== undefined && callOf(role) === call;
  });
}
