import type { Seat } from "../../../engine/contract.ts";
import { seededDice } from "../../../engine/dice.ts";
import { allSeats, cardAt, seatOf } from "../rules/seats.ts";
import type { State } from "../rules/state.ts";
import { claimantsOf, seerCard } from "./claims-heard.ts";
import { type SeatEvidence, seatBySeat } from "./clues.ts";
import { type Doubts, doubtsOf } from "./doubts.ts";
import { ballotEvidence, plainEvidence, seerEvidence } from "./evidence.ts";
import { tacticsOnBoard } from "./roles/index.ts";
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

/** What is left of a certainty, once the certainties cannot all be true. */
const shaken = 0.01;

function weighEvidence(
  state: State,
  wolves: number,
  evidence: readonly SeatEvidence[],
  least: number,
): WolfWeights {
  const likelihoods = allSeats(state).map(() => ({ wolf: 1, good: 1 }));
  for (const { seat, wolf, good } of evidence) {
    const likelihood = likelihoods[seat - 1];
    if (!likelihood) continue;
    likelihood.wolf *= wolf || least;
    likelihood.good *= good || least;
  }
  return wolfWeights(likelihoods, wolves);
}

function possibleSeers(state: State, claimants: readonly Seat[]): (Seat | null)[] {
  const card = seerCard(state);
  const known = card === null ? undefined : seatOf(state, card);
  if (known !== undefined) return [known];
  return [null, ...claimants.filter((seat) => state.roles[seat] === undefined)];
}

/** Each number of wolves that there may be, with the chance of one way to seat them against another's. */
function possibleCounts({ seats }: State, { wolves }: Doubts): { wolves: number; prior: number }[] {
  const [fewer, chance] = [Math.floor(wolves), wolves % 1];
  if (chance === 0) return [{ wolves, prior: 1 }];
  const moreWays = (seats - fewer) / (fewer + 1);
  return [
    { wolves: fewer, prior: 1 - chance },
    { wolves: fewer + 1, prior: chance / moreWays },
  ];
}

interface Story extends WolfWeights {
  readonly believed: Seat | null;
}

/** One for each seat that may be the seer, and each number of wolves. */
function storiesOf(state: State, own: Seat | null, least: number): Story[] {
  const doubts = doubtsOf(state);
  const plain = plainEvidence(state, doubts, own);
  const joint = tacticsOnBoard(state).flatMap(({ jointEvidence }) => jointEvidence?.(state) ?? []);
  const claimants = claimantsOf(state, seerCard(state));
  return possibleSeers(state, claimants).flatMap((believed) => {
    const evidence = [...plain, ...seerEvidence(state, doubts, claimants, believed)];
    return possibleCounts(state, doubts).map(({ wolves, prior }) => {
      const first = weighEvidence(state, wolves, evidence, least);
      const soFar = (seat: Seat): number => first.shares[seat - 1] ?? 0;
      const more = [
        ...ballotEvidence(state, soFar),
        ...joint.flatMap((each) => seatBySeat(each, soFar)),
      ];
      const { weight, shares } =
        more.length > 0 ? weighEvidence(state, wolves, [...evidence, ...more], least) : first;
      return { believed, shares, weight: weight * prior * (believed === null ? silentSeer : 1) };
    });
  });
}

/** `own` is the seat whose knowledge this is. A judge's slip or ruling can make it contradict itself. */
export function beliefsFrom(state: State, own: Seat | null): Beliefs {
  const strict = storiesOf(state, own, 0);
  const stories = strict.some(({ weight }) => weight > 0) ? strict : storiesOf(state, own, shaken);
  const total = stories.reduce((sum, { weight }) => sum + weight, 0) || 1;
  const [likeliest] = stories.toSorted((one, other) => other.weight - one.weight);
  return {
    seer: likeliest?.believed ?? null,
    suspicion(seat) {
      const weights = stories.map(({ weight, shares }) => weight * (shares[seat - 1] ?? 0));
      return weights.reduce((sum, weight) => sum + weight, 0) / total;
    },
  };
}

/** The table as it looks to someone with no card. */
export function publicBeliefsFrom(state: State): Beliefs {
  const roles = Object.fromEntries(state.shown.map((seat) => [seat, cardAt(state, seat)?.role]));
  return beliefsFrom({ ...state, roles, statuses: {}, acts: [], told: [] }, null);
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
