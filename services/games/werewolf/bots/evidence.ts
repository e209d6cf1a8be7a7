import type { Seat } from "../../../engine/contract.ts";
import { roleOf } from "../roles/index.ts";
import { seatsOf } from "../rules/board.ts";
import { allSeats, deathOf, groupAt } from "../rules/seats.ts";
import { skillOf } from "../rules/skills/index.ts";
import type { State } from "../rules/state.ts";
import { claimantsOf, claimsBy, reportsOf, seerCard } from "./claims-heard.ts";
import type { Likelihood } from "./wolf-weights.ts";

/** How likely one thing is to have happened if the seat is a wolf, and if it is good. */
export interface SeatEvidence extends Likelihood {
  readonly seat: Seat;
}

function certainly(seat: Seat, isWolf: boolean): SeatEvidence {
  return { seat, wolf: isWolf ? 1 : 0, good: isWolf ? 0 : 1 };
}

/** `odds` is how many times likelier it is of a wolf. */
function hint(seat: Seat, odds: number): SeatEvidence {
  return { seat, wolf: odds, good: 1 };
}

/** The share of this board's wolves whom a seer's check shows as good. */
function disguised({ board }: State): number {
  const wolves = board.filter(({ group }) => group === "wolf");
  const passing = wolves.filter((card) => roleOf(card).checksAs ?? roleOf(card).posesAs);
  return seatsOf(passing) / seatsOf(wolves);
}

/** Cards that it has seen, explosions, duels, and what it was shown at night. */
function certainties(state: State): SeatEvidence[] {
  const shown = allSeats(state).filter((seat) => state.roles[seat] !== undefined);
  const exploded = state.deaths.filter(({ cause }) => cause === "explode");
  const checks = state.acts.flatMap(({ skill, target, finding }) => {
    if (finding === null) return [];
    const isSure = finding === "wolf" || skillOf(skill).shows === "card";
    return isSure ? certainly(target, finding === "wolf") : hint(target, disguised(state));
  });
  const graves = state.told.flatMap(({ news }) => {
    return news.about === "grave" ? certainly(news.seat, news.finding === "wolf") : [];
  });
  return [
    ...shown.map((seat) => certainly(seat, groupAt(state, seat) === "wolf")),
    ...exploded.map(({ seat }) => certainly(seat, true)),
    ...state.duels.map(({ target }) => certainly(target, deathOf(state, target)?.cause === "duel")),
    ...checks,
    ...graves,
  ];
}

/** A wolf takes the good with him, and whoever dies just before a charmed seat had charmed it. */
function draggedDown({ deaths }: State): SeatEvidence[] {
  return deaths.flatMap(({ seat, cause, time }, index) => {
    const before = deaths[index - 1];
    if (cause === "charm" && time === "day" && before)
      return [hint(seat, 0.1), hint(before.seat, 100)];
    return cause === "taken" ? hint(seat, 0.1) : [];
  });
}

/** The pack seldom knifes its own. Of two who die in one night, one was poisoned. */
function knives(state: State): SeatEvidence[] {
  const poisoned = state.acts.find(({ skill }) => skill === "poison")?.target;
  const saved = state.acts.filter(({ skill }) => skill === "antidote");
  const fallen = state.deaths.filter(({ time, seat }) => time === "night" && seat !== poisoned);
  const diedAlone = (round: number): boolean => {
    return fallen.filter((death) => death.round === round).length === 1;
  };
  return [
    ...saved.map(({ target }) => hint(target, 0.1)),
    ...fallen.map(({ seat, round }) => hint(seat, diedAlone(round) ? 0.08 : 0.7)),
  ];
}

/** A claim to a god's card is believed, unless more seats have it or claim it than there are cards. */
function godClaims(state: State): SeatEvidence[] {
  const gods = state.board.filter(({ role, group }) => group === "god" && role !== seerCard(state));
  return gods.flatMap(({ role, count }) => {
    const holders = allSeats(state).filter((seat) => state.roles[seat] === role);
    const claimants = claimantsOf(state, role).filter((seat) => !holders.includes(seat));
    const free = count - holders.length;
    if (free === 0) return claimants.map((seat) => hint(seat, 40));
    return claimants.map((seat) => hint(seat, claimants.length > free ? 3 : 0.15));
  });
}

/** What holds whoever the seer is. */
export function plainEvidence(state: State): SeatEvidence[] {
  return [...certainties(state), ...knives(state), ...draggedDown(state), ...godClaims(state)];
}

/** The claimant that a seat last backed, in words or in the election. */
function backedBy(state: State, seat: Seat): Seat | null {
  const ballots = state.votes.findLast(({ poll }) => poll === "election")?.ballots;
  const elected = ballots?.find(({ voter }) => voter === seat)?.target;
  return claimsBy(state, seat, "side").at(-1)?.target ?? elected ?? null;
}

/** What follows if `believed` is the seer, or with null, if the seer has not spoken. */
export function seerEvidence(
  state: State,
  claimants: readonly Seat[],
  believed: Seat | null,
): SeatEvidence[] {
  const liars = claimants.filter((seat) => seat !== believed);
  const lies = liars.flatMap((liar) => {
    const accused = reportsOf(state, liar).filter(({ finding }) => finding === "wolf");
    return [
      { seat: liar, wolf: 0.3, good: 0.005 },
      ...accused.map(({ target }) => hint(target, 0.3)),
    ];
  });
  if (believed === null) return lies;
  // People misreport, so even the seer's word is short of certain.
  const checks = reportsOf(state, believed).map(({ target, finding }): SeatEvidence => {
    return {
      seat: target,
      wolf: finding === "wolf" ? 1 : Math.max(0.01, disguised(state)),
      good: finding === "wolf" ? 0.01 : 1,
    };
  });
  const backing = allSeats(state).flatMap((seat) => {
    const backed = liars.length > 0 && !claimants.includes(seat) ? backedBy(state, seat) : null;
    if (backed === believed) return hint(seat, 0.35);
    return backed !== null && liars.includes(backed) ? hint(seat, 1.65) : [];
  });
  return [certainly(believed, false), ...lies, ...checks, ...backing];
}

/** Wolves vote to exile the good. `suspicion` is how each target looks on the other evidence. */
export function ballotEvidence(state: State, suspicion: (seat: Seat) => number): SeatEvidence[] {
  const ballots = state.votes.flatMap((vote) => (vote.poll === "exile" ? vote.ballots : []));
  return ballots.flatMap(({ voter, target }) => {
    return target === null ? [] : hint(voter, 1.4 - suspicion(target));
  });
}
