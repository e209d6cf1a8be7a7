import type { Seat } from "../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { roleWith, survives } from "./abilities.ts";
import type { CommandOf } from "./commands.ts";
import { linkedDeaths } from "./linked-deaths.ts";
import { lapsedDelays } from "./night/fates.ts";
import type { Play } from "./play.ts";
import { unlessEnfranchised, unlessLiving, unlessSeat } from "./refusals.ts";
import { endIfDecided } from "./result/verdict.ts";
import { cardAt, deathOf, enfranchised, inOrder } from "./seats.ts";
import { noGun, shotFault } from "./shot.ts";
import { speechesOn } from "./stage.ts";
import type { Cause, Death, Fate, State } from "./state.ts";

// After a death, in this order: the win check, death skills, the badge, last words.

function followOut(play: Play, fates: readonly Fate[]): void {
  const { state } = play;
  // In the election, a lover whom the night has killed keeps that death.
  const linked = linkedDeaths(state, fates, "day").filter(({ seat, cause }) => {
    return cause !== "lover" || !state.doomed?.some((fate) => fate.seat === seat);
  });
  if (linked.length > 0) play.add({ type: "died", time: "day", fates: linked });
}

/** Any who cannot be killed stay. Those who are bound to the rest die too, before any win check. */
export function dieByDay(play: Play, seats: readonly Seat[], cause: Cause): void {
  const fates = inOrder(seats)
    .map((seat) => ({ seat, cause }))
    .filter((fate) => !survives(play.state, { ...fate, time: "day" }));
  if (fates.length === 0) return;
  play.add({ type: "died", time: "day", fates });
  followOut(play, fates);
}

/** These of the night's delayed deaths come due. */
export function dieLate(play: Play, fates: readonly Fate[]): void {
  play.add({ type: "died", time: "day", fates, delayed: true });
  followOut(play, fates);
}

export function reveal(play: Play, seat: Seat): void {
  const card = cardAt(play.state, seat);
  if (card) play.add({ type: "revealed", seat, role: card.role });
}

/** A seat that was to leave is shown, and does not. */
export function stay(play: Play, seat: Seat, lingers: boolean): void {
  const card = cardAt(play.state, seat);
  if (card) play.add({ type: "stayed", seat, role: card.role, lingers });
}

/** The badge moves by rule, with no choice for its holder. Null tears it. */
export function takeBadge(play: Play, to: Seat | null): void {
  const handover = { from: play.state.sheriff, to, ruled: false, forced: true } as const;
  play.add({ type: "badge-moved", handover });
}

function hasLastWords({ seat, time, round, cause, delayed }: Death, state: State): boolean {
  const { rules } = state;
  if (delayed || state.disqualified.includes(seat)) return false;
  if (cause === "accused") return true;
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
    .filter((death) => state.fallen.includes(death.seat) && hasLastWords(death, state))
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
  const lapsed = lapsedDelays(play.state);
  if (lapsed.length > 0) dieLate(play, lapsed);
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
  if (state.disqualified.includes(seat)) {
    return refusal(
      "disqualified",
      `Seat ${seat} is disqualified, and has no shot.`,
      `${seat}号被判违规，不能开枪。`,
    );
  }
  if (!roleWith(state, seat, "shot")) return unlessSeat(state, seat) ?? noGun(seat);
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
  const role = roleWith(state, seat, "shot")?.id;
  if (fault || role === undefined) return fault;
  const missed =
    state.statuses[seat]?.powerless ||
    survives(state, { seat: target, cause: "shot", time: "day" });
  play.add({ type: "shot", seat, role, target, ...(missed && { missed }) });
  if (!missed) dieByDay(play, [target], "shot");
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
