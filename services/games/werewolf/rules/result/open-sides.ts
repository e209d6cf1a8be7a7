import type { GivenSeat } from "../../../../engine/history/result-only.ts";
import { builtInRole } from "../../roles/index.ts";
import { type Role, sideOf } from "../../roles/role.ts";
import { presetsWith } from "./seated-board.ts";

// Which seats may end on another side than their cards', as far as the cards alone can tell.

function rolesIn(seats: readonly GivenSeat[]): Role[] {
  return seats.flatMap(({ role }) => builtInRole(role) ?? []);
}

/** Its card tells nothing: it follows another seat, or becomes one of the spare cards. */
export function hasNoSide({ sidesWith, spare, group }: Role): boolean {
  return sidesWith !== undefined || (spare !== undefined && group !== "wolf");
}

/** Its own rule may put it on any side. Clubs differ on which side a third card is. */
export function choosesSide(role: Role): boolean {
  const turnsItself = role.turns !== undefined && role.group !== "wolf";
  return hasNoSide(role) || turnsItself || role.spare !== undefined || role.group === "third";
}

/** A good card that is a wolf only if the wolves make it one. */
export function staysGood(role: Role | undefined): boolean {
  return role !== undefined && sideOf(role.group) === "good" && !choosesSide(role);
}

/** How many good seats the wolves' own cards convert. */
export function convertsAmong(seats: readonly GivenSeat[]): number {
  return rolesIn(seats).filter(({ turns, group }) => turns && group === "wolf").length;
}

/** The converts, and the puppet if these are the cards of a preset that has one. */
export function recruitsAmong(seats: readonly GivenSeat[]): number {
  const roles = seats.map(({ role }) => role);
  const hasPuppet = presetsWith(roles, 0).some(({ rules }) => rules.puppet);
  return convertsAmong(seats) + Number(hasPuppet);
}

/** Whether a card among these draws other seats into a third side. */
export function makesThirdSide(seats: readonly GivenSeat[]): boolean {
  return rolesIn(seats).some(({ thirdSide }) => thirdSide);
}
