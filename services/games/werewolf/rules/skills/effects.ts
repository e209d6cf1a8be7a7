import type { Seat } from "../../../../engine/contract.ts";
import type { Blow, Effect, Night, Redirection, SkillId, SkillKind } from "../../roles/skill.ts";
import { deathOf } from "../seats.ts";
import type { Cause, Dying, Fate, Notice, State } from "../state.ts";
import { landedOn } from "./uses.ts";

// What several skills do. Each is one of the hooks of a skill or a role.

export function strikesBy(cause: Cause): (night: Night, own: Effect) => Blow[] {
  return (_night, { seats }) => seats.map((seat) => ({ seat, cause }));
}

/** Guard and antidote each save alone; together they cancel out (同守同救). */
export function turnsKnife({ state, effects }: Night, own: Effect, { seat, cause }: Fate): boolean {
  if (cause !== "knife" || !own.seats.includes(seat)) return false;
  const covers = (kind: SkillKind): boolean => {
    return effects.some(({ skill, seats }) => skill.kind === kind && seats.includes(seat));
  };
  return covers("guard") && covers("antidote") ? state.rules.guardPlusAntidote === "lives" : true;
}

export function isKnifeOrPoison({ cause }: Fate): boolean {
  return cause === "knife" || cause === "poison";
}

export function poisonProof(_state: State, { cause }: Dying): boolean {
  return cause === "poison";
}

/** The other of a pair. Undefined if `seat` is not in it. */
export function partnerIn(pair: readonly Seat[], seat: Seat | undefined): Seat | undefined {
  return seat !== undefined && pair.includes(seat)
    ? pair.find((other) => other !== seat)
    : undefined;
}

const swappable: readonly SkillKind[] = ["knife", "antidote", "poison", "guard", "check"];

export function isSwappable({ skill }: Effect): boolean {
  return swappable.includes(skill.kind);
}

/** The knife, potions, guard and checks aimed at one of the pair land on the other. */
export function swapsPair(
  _night: Night,
  own: Effect,
  other: Effect,
  seat: Seat,
): Redirection | null {
  const partner = partnerIn(own.seats, seat);
  return partner !== undefined && isSwappable(other) ? { seat: partner } : null;
}

export function ontoItsUser({ act }: Effect): Redirection | null {
  const [user] = act.seats;
  return user === undefined ? null : { seat: user, reflected: true };
}

/** For a dawn's notice: the living seats that tonight's use of a skill landed on. */
export function seatsNamedBy(state: State, skill: SkillId): Omit<Notice, "role"> {
  const seats = landedOn(state, skill, state.round).filter((seat) => !deathOf(state, seat));
  return { holds: seats.length > 0, seats };
}
