import type { Seat } from "../../../../engine/contract.ts";
import type { Call, CallPart } from "../../roles/call.ts";
import { builtInRole, roleAt, roleOf } from "../../roles/index.ts";
import { type Group, groups, type Role } from "../../roles/role.ts";
import type { Skill } from "../../roles/skill.ts";
import { blockedSeats, hasInherited, holds, isKnifeBlocked, rolesHaving } from "../abilities.ts";
import type { HouseRules } from "../house-rules.ts";
import { active, isWolf } from "../seats.ts";
import { callId } from "../stage.ts";
import type { Board, State } from "../state.ts";

/** A call, with the role that it comes with. */
export interface NightCall extends Call, Partial<Omit<CallPart, keyof Call>> {
  readonly id: string;
  readonly role: Role;
}

const callsByRole = new WeakMap<Role, readonly NightCall[]>();

/** A role's own call first. */
function callsOf(role: Role): readonly NightCall[] {
  const known = callsByRole.get(role);
  if (known) return known;
  const own = role.call ? [{ ...role.call, id: role.id, role }] : [];
  const parts = (role.parts ?? []).map((call) => {
    return { ...call, id: callId({ role: role.id, part: call.part }), role };
  });
  callsByRole.set(role, [...own, ...parts]);
  return callsOf(role);
}

const orders = new WeakMap<Board, { rules: HouseRules; order: readonly NightCall[] }>();

/** Every call that a night on this board may hold, in order. The dead and the spare are called too. */
export function nightOrder({ board, rules }: Pick<State, "board" | "rules">): readonly NightCall[] {
  const known = orders.get(board);
  if (known?.rules === rules) return known.order;
  const called = new Set<Role>();
  for (const role of board.map(roleOf)) {
    called.add(builtInRole(role.wakesWith ?? role.inherits ?? role.id) ?? role);
    called.add(role);
  }
  const order = [...called]
    .flatMap(callsOf)
    .sort((one, other) => one.rank(rules) - other.rank(rules));
  orders.set(board, { rules, order });
  return order;
}

export function findCall(state: State, id: string): NightCall | undefined {
  const own = builtInRole(id);
  return own ? callsOf(own)[0] : nightOrder(state).find((call) => call.id === id);
}

/** The call at which eyes are open. */
export function currentCall(state: State): NightCall | undefined {
  return state.stage.name === "call" ? findCall(state, callId(state.stage)) : undefined;
}

export function isHeld(state: State, call: Call): boolean {
  return !call.onlyToIdentify && !call.unlessHeld?.(state);
}

/** Whether it is the pack's own call. */
export function hasKnife({ skills }: Call): boolean {
  return skills.some((skill) => skill.id === "knife");
}

/** The call at which the judge learns who has this card. */
function firstCallOf(state: State, { id, call, wakesWith, meetsPackAt }: Role): string {
  const packs = wakesWith === undefined ? undefined : builtInRole(wakesWith)?.call;
  if (wakesWith === undefined || !packs || meetsPackAt) return id;
  const isEarlier = call && isHeld(state, call) && call.rank(state.rules) < packs.rank(state.rules);
  return isEarlier ? id : wakesWith;
}

/** The cards that wake at this call, and whose seats the judge does not yet know. */
export function cardsToIdentify(state: State, call: string): Board {
  if (state.round > 1) return [];
  const known = Object.values(state.roles);
  if (known.length === state.seats) return [];
  return state.board.flatMap((card) => {
    if (known.includes(card.role) || firstCallOf(state, roleOf(card)) !== call) return [];
    const count = card.count - state.spare.filter((role) => role === card.role).length;
    return count > 0 ? { ...card, count } : [];
  });
}

/** The cards for which a call is made on night 1. Leaving out a spare one would tell the table. */
export function cardsCalledFor(state: State, call: string): Board {
  if (state.uncalled.length === 0) return cardsToIdentify(state, call);
  const spare = state.board.filter((card) => {
    const isOwn = card.role === call && state.uncalled.includes(call);
    return isOwn && firstCallOf(state, roleOf(card)) === call;
  });
  return [...cardsToIdentify(state, call), ...spare];
}

/** Whether a call asks its question now, rather than waking a role only for the judge to see it. */
export function isAsked(state: State, call: NightCall): boolean {
  const isEarly = state.stage.name === "call" && state.stage.before !== undefined;
  return !isEarly && isHeld(state, call) && cardsToIdentify(state, call.id).length === 0;
}

function groupsNeededBy({ shows, needs }: Skill): readonly Group[] {
  if (shows === "card" || shows === "pose") return groups;
  if (needs === "sides") return ["wolf", "third"];
  return shows || needs ? ["wolf"] : [];
}

/**
 * A role to wake out of turn on night 1, since the judge must know its seat before this call: every
 * card before one is shown, and every wolf before the knife or a check.
 */
export function neededBefore(state: State, call: NightCall): NightCall | undefined {
  if (state.round > 1 || !isHeld(state, call)) return undefined;
  const needed = call.skills.flatMap(groupsNeededBy);
  if (needed.length === 0) return undefined;
  return nightOrder(state).find((other) => {
    const cards = other.id === call.id ? [] : cardsCalledFor(state, other.id);
    return cards.some(({ group }) => needed.includes(group));
  });
}

/** The pack; or once it is out, the wolves outside it; and any whom another role gives the knife. */
function knifeHolders(state: State, pack: Role): Seat[] {
  const seats = active(state);
  const own = seats.filter((seat) => roleAt(state, seat)?.wakesWith === pack.id);
  if (cardsToIdentify(state, pack.id).length > 0) return own;
  const given = rolesHaving(state, "givesKnife").flatMap((role) => role.givesKnife?.(state) ?? []);
  return seats.filter((seat) => {
    if (own.includes(seat) || given.includes(seat) || hasInherited(state, seat)) return true;
    return own.length === 0 && roleAt(state, seat)?.inherits === pack.id && isWolf(state, seat);
  });
}

function isThePacks({ role }: NightCall): boolean {
  return role.wakesWith === role.id;
}

/** The living seats that open their eyes at this call. */
export function awakeAt(state: State, call: NightCall): Seat[] {
  const woken = call.wakes?.(state);
  if (woken) return active(state).filter((seat) => woken.includes(seat));
  if (isThePacks(call)) return knifeHolders(state, call.role);
  return active(state).filter((seat) => holds(state, seat, call.role.id));
}

/** Whether those who wake at this call have lost their skill tonight. */
export function isBlocked(state: State, call: NightCall): boolean {
  if (call.wakes) return false;
  if (isThePacks(call)) return hasKnife(call) && isKnifeBlocked(state);
  return blockedSeats(state).some((seat) => holds(state, seat, call.role.id));
}
