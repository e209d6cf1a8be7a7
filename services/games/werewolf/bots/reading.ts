import type { Seat } from "../../../engine/contract.ts";
import { seatsOf } from "../rules/board.ts";
import type { State } from "../rules/state.ts";
import { allSeats } from "../rules/table.ts";
import { ballotClues, type Clue, plainClues, seerClues } from "./clues.ts";
import { type Weighed, weigh } from "./odds.ts";
import { claimantsOf, seerCard } from "./talk.ts";

/** What someone makes of the table. */
export interface Reading {
  /** The chance that a seat is a wolf. */
  suspicion(seat: Seat): number;
  /** The likeliest of those who claim to be the seer. Null if it is likelier that none is. */
  readonly seer: Seat | null;
}

/** How likely a seer is to have kept quiet, against one named claimant's holding the card. */
const silentSeer = 0.3;

function weighClues(state: State, clues: readonly Clue[]): Weighed {
  const fits = allSeats(state).map(() => ({ wolf: 1, good: 1 }));
  for (const { seat, wolf, good } of clues) {
    const fit = fits[seat - 1];
    if (!fit) continue;
    fit.wolf *= wolf;
    fit.good *= good;
  }
  return weigh(fits, seatsOf(state.board.filter(({ group }) => group === "wolf")));
}

function possibleSeers(state: State, claimants: readonly Seat[]): (Seat | null)[] {
  const known = allSeats(state).find((seat) => state.roles[seat] === seerCard(state));
  if (known !== undefined) return [known];
  if (!state.board.some(({ role }) => role === seerCard(state))) return [null];
  return [null, ...claimants.filter((seat) => state.roles[seat] === undefined)];
}

/** Tells one story for each seat that may be the seer, and weighs each by how well the clues fit. */
export function read(state: State): Reading {
  const plain = plainClues(state);
  const claimants = claimantsOf(state, seerCard(state));
  const stories = possibleSeers(state, claimants).map((believed) => {
    const clues = [...plain, ...seerClues(state, claimants, believed)];
    const first = weighClues(state, clues);
    const ballots = ballotClues(state, (seat) => first.shares[seat - 1] ?? 0);
    const { weight, shares } =
      ballots.length > 0 ? weighClues(state, [...clues, ...ballots]) : first;
    return { believed, shares, weight: weight * (believed === null ? silentSeer : 1) };
  });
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
export function readInPublic(state: State): Reading {
  const roles = Object.fromEntries(state.shown.map((seat) => [seat, state.roles[seat]]));
  return read({ ...state, roles, acts: [], told: [] });
}
