import type { Seat } from "../../../../engine/contract.ts";
import { roleAt } from "../../roles/index.ts";
import { allSeats, deathOf, groupAt } from "../seats.ts";
import type { State } from "../state.ts";
import { sideAt } from "./verdict.ts";

// How a seat played, as leagues count it. Each gives one yes or no for every chance that it had.

type Tries = (state: State, seat: Seat) => boolean[];

const seers: readonly (string | undefined)[] = ["seer", "psychic"];

const isWolf = (state: State, seat: Seat): boolean => groupAt(state, seat) === "wolf";
const isGood = (state: State, seat: Seat): boolean => sideAt(state, seat) === "good";
const isSeer = (state: State, seat: Seat): boolean => seers.includes(state.roles[seat]);
const once = (chance: boolean, hit: boolean): boolean[] => (chance ? [hit] : []);

/** Those who said that they were the seer, or announced a check (起跳). */
function claimants(state: State): Seat[] {
  if (!allSeats(state).some((seat) => isSeer(state, seat))) return [];
  return state.claims
    .filter(
      (claim) => claim.kind === "check" || (claim.kind === "role" && seers.includes(claim.role)),
    )
    .map(({ seat }) => seat);
}

/** Whether there was both a real seer and a wolf to choose between. */
function isContested(state: State, among: readonly Seat[]): boolean {
  return among.some((seat) => isSeer(state, seat)) && among.some((seat) => isWolf(state, seat));
}

/** The claimant that a seat last declared for (站边), or else voted to be sheriff. */
function backedBy(state: State, seat: Seat, rivals: readonly Seat[]): Seat | undefined {
  const { candidates, withdrawn } = state.election;
  const standing = rivals.filter(
    (rival) => candidates.includes(rival) && !withdrawn.includes(rival),
  );
  const ballots = state.votes
    .flatMap((vote) =>
      vote.poll === "election" && isContested(state, standing) ? vote.ballots : [],
    )
    .flatMap(({ voter, target }) => (voter === seat && target !== null ? target : []));
  const declared = state.claims.flatMap((claim) => {
    return claim.kind === "side" && claim.seat === seat ? claim.target : [];
  });
  return [...ballots, ...declared].findLast((target) => rivals.includes(target));
}

function sidedRight(state: State, seat: Seat): boolean[] {
  const rivals = claimants(state);
  if (!isGood(state, seat) || rivals.includes(seat) || !isContested(state, rivals)) return [];
  const backed = backedBy(state, seat, rivals);
  return backed === undefined ? [] : [isSeer(state, backed)];
}

function aimed(...skills: string[]): Tries {
  return (state, seat) =>
    state.acts
      .filter((act) => skills.includes(act.skill) && act.seats.includes(seat))
      .map(({ target }) => isWolf(state, target));
}

/** An idiot who flipped his card was voted out too. */
function wasExiled(state: State, seat: Seat): boolean {
  return deathOf(state, seat)?.cause === "exile" || state.flipped.includes(seat);
}

function isFalseSeer(state: State, seat: Seat): boolean {
  return isWolf(state, seat) && claimants(state).includes(seat);
}

const plays = {
  sidedRight,
  checksOnWolves: aimed("check", "commune"),
  poisonOnWolves: aimed("poison"),
  shotsOnWolves(state, seat) {
    const shots = state.shots.filter((shot) => shot.seat === seat && !isWolf(state, seat));
    return shots.map(({ target }) => isWolf(state, target));
  },
  exiledAsGood: (state, seat) => once(isGood(state, seat), wasExiled(state, seat)),
  exiledAsWolf: (state, seat) => once(isWolf(state, seat), wasExiled(state, seat)),
  // With no claim at all on record, nobody was noting them.
  falseClaimed(state, seat) {
    return once(isWolf(state, seat) && claimants(state).length > 0, isFalseSeer(state, seat));
  },
  falseClaimElected(state, seat) {
    const { status, candidates, elected } = state.election;
    const ran = status === "closed" && candidates.includes(seat);
    return once(ran && isFalseSeer(state, seat), elected === seat);
  },
  selfKnifed(state, seat) {
    const knives = state.acts.filter((act) => act.skill === "knife" && act.seats.includes(seat));
    return once(
      isWolf(state, seat),
      knives.some(({ target }) => target === seat),
    );
  },
  exploded(state, seat) {
    return once(roleAt(state, seat)?.explodes === true, deathOf(state, seat)?.cause === "explode");
  },
} satisfies Record<string, Tries>;

export type PlayName = keyof typeof plays;
export const playNames = Object.keys(plays) as PlayName[];

/** Hits, and chances. A play of which the seat had no chance is left out. */
export type Plays = Partial<Record<PlayName, readonly [number, number]>>;

export function playsOf(state: State, seat: Seat): Plays {
  const counted = playNames.flatMap((name) => {
    const tries = plays[name](state, seat);
    return tries.length > 0 ? [[name, [tries.filter(Boolean).length, tries.length]]] : [];
  });
  return Object.fromEntries(counted);
}
