import type { Seat } from "../../../engine/contract.ts";
import { seededDice } from "../../../engine/dice.ts";
import { wolfCount } from "../rules/board.ts";
import { allSeats } from "../rules/seats.ts";
import type { State } from "../rules/state.ts";
import { claimantsOf, seerCard } from "./claims-heard.ts";
import { ballotEvidence, plainEvidence, type SeatEvidence, seerEvidence } from "./evidence.ts";
import { type WolfWeights, wolfWeights } from "./wolf-weights.ts";

/** What someone makes of the table. */
export interface Beliefs {
  /** The chance that a seat is a wolf. */
  suspicion(seat: Seat): number;
  /** The likeliest of those who claim to be the seer. Null if it is likelier that none is. */
  readonly seer: Seat | null;
}

/** How likely a seer is to have kept quiet, against one named claimant's holding the card. */
const silentSeer = 0.3;

function weighEvidence(state: State, evidence: readonly SeatEvidence[]): WolfWeights {
  const likelihoods = allSeats(state).map(() => ({ wolf: 1, good: 1 }));
  for (const { seat, wolf, good } of evidence) {
    const likelihood = likelihoods[seat - 1];
    if (!likelihood) continue;
    likelihood.wolf *= wolf;
    likelihood.good *= good;
  }
  return wolfWeights(likelihoods, wolfCount(state.board));
}

function possibleSeers(state: State, claimants: readonly Seat[]): (Seat | null)[] {
  const known = allSeats(state).find((seat) => state.roles[seat] === seerCard(state));
  if (known !== undefined) return [known];
  if (!state.board.some(({ role }) => role === seerCard(state))) return [null];
  return [null, ...claimants.filter((seat) => state.roles[seat] === undefined)];
}

/** Makes a hypothesis of each seat that may be the seer, and weighs it by the evidence. */
export function beliefsFrom(state: State): Beliefs {
  const plain = plainEvidence(state);
  const claimants = claimantsOf(state, seerCard(state));
  const hypotheses = possibleSeers(state, claimants).map((believed) => {
    const evidence = [...plain, ...seerEvidence(state, claimants, believed)];
    const first = weighEvidence(state, evidence);
    const ballots = ballotEvidence(state, (seat) => first.shares[seat - 1] ?? 0);
    const { weight, shares } =
      ballots.length > 0 ? weighEvidence(state, [...evidence, ...ballots]) : first;
    return { believed, shares, weight: weight * (believed === null ? silentSeer : 1) };
  });
  const total = hypotheses.reduce((sum, { weight }) => sum + weight, 0) || 1;
  const [likeliest] = hypotheses.toSorted((one, other) => other.weight - one.weight);
  return {
    seer: likeliest?.believed ?? null,
    suspicion(seat) {
      const weights = hypotheses.map(({ weight, shares }) => weight * (shares[seat - 1] ?? 0));
      return weights.reduce((sum, weight) => sum + weight, 0) / total;
    },
  };
}

/** The table as it looks to someone with no card. */
export function publicBeliefsFrom(state: State): Beliefs {
  const roles = Object.fromEntries(state.shown.map((seat) => [seat, state.roles[seat]]));
  return beliefsFrom({ ...state, roles, acts: [], told: [] });
}

/** By how many times, at most, the way that a seat comes across changes its odds of being a wolf. */
const mostNoise = 4;

/**
 * Bots hear no speeches, so from one point they would exile the same seats every time. In a playout
 * each seat makes a chance impression on the whole table instead. What is certain stays so.
 */
export function withNoise(beliefs: Beliefs, tableSeed: number | undefined): Beliefs {
  if (tableSeed === undefined) return beliefs;
  return {
    ...beliefs,
    suspicion(seat) {
      const chance = beliefs.suspicion(seat);
      const noise = mostNoise ** (seededDice(tableSeed + seat)(201) / 100 - 1);
      return (chance * noise) / (chance * noise + (1 - chance));
    },
  };
}
