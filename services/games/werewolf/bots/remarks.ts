import type { Seat } from "../../../engine/contract.ts";
import type { RoleId } from "../roles/role.ts";
import { current, type Topic } from "../rules/stage.ts";
import type { Claim } from "../rules/state.ts";
import { deathOf, enfranchised, living } from "../rules/table.ts";
import type { Mind } from "./mind.ts";
import type { Choice } from "./tactics/tactics.ts";
import { claimantsOf, claimedRole, claimsBy, saidToday, seerCard } from "./talk.ts";

// Things that any role may say, truly or not. Each is null where it has been said, or has no place.

export function topicOf({ state }: Mind): Topic | null {
  const now = current(state);
  return now.name === "speeches" ? now.topic : null;
}

export function claimRole({ state, seat }: Mind, role: RoleId): Claim | null {
  const hasSaid = claimedRole(state, seat) === role;
  return hasSaid ? null : { kind: "role", seat, role };
}

/** 站边, where there are sides to take. */
export function takeSide({ state, seat }: Mind, believed: () => Seat | null): Claim | null {
  if (claimantsOf(state, seerCard(state)).length < 2 || saidToday(state, seat, "side")) return null;
  const target = believed();
  const isNews = target !== seat && target !== claimsBy(state, seat, "side").at(-1)?.target;
  return target !== null && isNews ? { kind: "side", seat, target } : null;
}

/** The sheriff's 归票. */
export function callTarget(mind: Mind, choose: Choice): Claim | null {
  const { state, seat } = mind;
  if (state.sheriff !== seat || topicOf(mind) !== "day") return null;
  const target = saidToday(state, seat, "call") ? null : choose(mind, enfranchised(state));
  return target === null ? null : { kind: "call", seat, target };
}

/** The living seats of which a seer has said nothing. A rival claimant needs no check. */
export function unreported({ state, seat }: Mind): Seat[] {
  const reported = claimsBy(state, seat, "check").map(({ target }) => target);
  const settled = [seat, ...reported, ...state.flipped, ...claimantsOf(state, seerCard(state))];
  return living(state).filter((other) => !settled.includes(other));
}

/** 警徽流, from a seer who has the badge or is standing for it. */
export function announcePlan(mind: Mind, choose: Choice): Claim | null {
  const { state, seat } = mind;
  const mayHaveBadge = state.sheriff === seat || topicOf(mind) === "election";
  if (!mayHaveBadge || deathOf(state, seat) || saidToday(state, seat, "plan")) return null;
  const open = unreported(mind);
  const first = choose(mind, open);
  if (first === null) return null;
  const rest = open.filter((other) => other !== first);
  const second = choose(mind, rest);
  return { kind: "plan", seat, targets: second === null ? [first] : [first, second] };
}

/** Whether the coming vote looks like taking this seat. */
export function facesExile(mind: Mind): boolean {
  const topic = topicOf(mind);
  if (topic !== "day") return topic === "exile-runoff";
  const { suspicion } = mind.publicReading;
  const own = suspicion(mind.seat);
  return own > 0.5 && enfranchised(mind.state).every((seat) => suspicion(seat) < own + 0.1);
}
