import type { Seat } from "../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { roleAt } from "../roles/index.ts";
import type { CommandOf } from "./commands.ts";
import type { HouseRules } from "./house-rules.ts";
import { draggedBy } from "./night/fates.ts";
import type { Play } from "./play.ts";
import { unlessEnfranchised, unlessLiving, unlessSeat } from "./refusals.ts";
import { endIfDecided } from "./result/verdict.ts";
import { deathOf, enfranchised, inOrder } from "./seats.ts";
import { noGun, shotFault } from "./shot.ts";
import { speechesOn } from "./stage.ts";
import type { Cause, Death, State } from "./state.ts";

// After a death, in this order: the win check, death skills, the badge, last words.

export function announceNight(play: Play): void {
  const { doomed } = play.state;
  if (doomed) play.add({ type: "died", time: "night", fates: doomed });
}

/** Those who are bound to them die too, before any win check. */
export function dieByDay(play: Play, seats: readonly Seat[], cause: Cause): void {
  const fates = inOrder(seats).map((seat) => ({ seat, cause }));
  play.add({ type: "died", time: "day", fates });
  const dragged = draggedBy(play.state, fates, "day");
  if (dragged.length > 0) play.add({ type: "died", time: "day", fates: dragged });
}

function hasLastWords({ time, round }: Death, rules: HouseRules): boolean {
  if (rules.lastWords === "all") return true;
  return time === "night" ? round === 1 : rules.lastWords === "first-night-and-day";
}

/** Goes on from the death skills: to the badge, to last words, or back to the stage. */
export function afterSkills(play: Play): null {
  const { state } = play;
  if (state.sheriff !== null && !enfranchised(state).includes(state.sheriff)) {
    play.add({ type: "paused", interlude: { name: "badge", holder: state.sheriff } });
    return null;
  }
  const speakers = state.deaths
    .filter((death) => state.fallen.includes(death.seat) && hasLastWords(death, state.rules))
    .map((death) => death.seat);
  if (speakers.length > 0) {
    const lastWords = { ...speechesOn("last-words", speakers), order: speakers };
    play.add({ type: "paused", interlude: lastWords });
  } else if (state.interlude) {
    play.add({ type: "resumed" });
  }
  return null;
}

/**
 * Starts what follows the deaths, or the flip, that this command brought. `waiting` are the earlier
 * dead who may still use a skill.
 */
export function startAftermath(play: Play, waiting: readonly Seat[] = []): void {
  const died = play.facts.flatMap((fact) => (fact.type === "died" ? fact.fates : []));
  if (endIfDecided(play)) return;
  const seats = inOrder([...waiting, ...died.map((fate) => fate.seat)]);
  if (seats.length > 0) play.add({ type: "paused", interlude: { name: "aftermath", seats } });
  else afterSkills(play);
}

export function awaitingSkills({ interlude }: State): readonly Seat[] {
  return interlude?.name === "aftermath" ? interlude.seats : [];
}

export function shooterFault(state: State, seat: Seat): Refusal | null {
  if (!roleAt(state, seat)?.shot) return unlessSeat(state, seat) ?? noGun(seat);
  const death = deathOf(state, seat);
  if (death && awaitingSkills(state).includes(seat)) return shotFault(state, death);
  return refusal(
    "not-dying",
    `Seat ${seat} shoots only once, on dying.`,
    `${seat}号只能在出局时开一枪。`,
  );
}

export function shoot(play: Play, { seat, target }: CommandOf<"shoot">): Refusal | null {
  const { state } = play;
  const fault = shooterFault(state, seat) ?? unlessLiving(state, target);
  const role = state.roles[seat];
  if (fault || role === undefined) return fault;
  play.add({ type: "shot", seat, role, target });
  dieByDay(play, [target], "shot");
  const others = awaitingSkills(state).filter((other) => other !== seat);
  startAftermath(play, others);
  return null;
}

export function passBadge(play: Play, { to }: CommandOf<"pass-badge">): Refusal | null {
  const fault = to === null ? null : unlessEnfranchised(play.state, to);
  if (fault) return fault;
  play.add({ type: "badge-moved", handover: { from: play.state.sheriff, to, ruled: false } });
  return afterSkills(play);
}
