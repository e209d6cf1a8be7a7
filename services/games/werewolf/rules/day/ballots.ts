import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { roleOf } from "../../roles/index.ts";
import type { SeatChoices } from "../commands.ts";
import type { Fact } from "../facts.ts";
import { unlessEnfranchised } from "../refusals.ts";
import { isBarred } from "../seats.ts";
import { isNight, type Voting } from "../stage.ts";
import type { Ballot, State } from "../state.ts";
import { nominees, voters, weightOf } from "./electorate.ts";

export interface VoteCount {
  readonly seat: Seat;
  readonly votes: number;
  readonly voters: readonly Seat[];
}

/** Each seat that got a vote, the most first. `extra` are the votes that nobody cast. */
export function tally(ballots: readonly Ballot[], extra: readonly Seat[] = []): VoteCount[] {
  const named = new Set([...ballots.flatMap(({ target }) => target ?? []), ...extra]);
  const counts = [...named].map((seat) => {
    const cast = ballots.filter((ballot) => ballot.target === seat);
    const uncast = extra.filter((other) => other === seat).length;
    const votes = cast.reduce((sum, ballot) => sum + ballot.weight, uncast);
    return { seat, votes, voters: cast.map((ballot) => ballot.voter) };
  });
  return counts.sort((one, other) => other.votes - one.votes || one.seat - other.seat);
}

/** Those with the most votes: none if all abstained, several in a tie. */
export function leaders(ballots: readonly Ballot[], extra?: readonly Seat[]): Seat[] {
  const counts = tally(ballots, extra);
  return counts.filter(({ votes }) => votes === counts[0]?.votes).map(({ seat }) => seat);
}

/** A ballot for every voter. One who is left out abstains. */
export function ballotsOf(state: State, voting: Voting, choices: SeatChoices): Ballot[] {
  return voters(state, voting).map((voter) => {
    return { voter, target: choices[voter] ?? null, weight: weightOf(state, voting, voter) };
  });
}

/** The votes that roles add to an exile. Where all abstain there are none. */
export function extraVotes(state: State, voting: Voting, ballots: readonly Ballot[]): Seat[] {
  if (voting.poll !== "exile" || ballots.every(({ target }) => target === null)) return [];
  const marked = state.board.flatMap((card) => roleOf(card).extraVote?.(state) ?? []);
  return marked.filter((seat) => nominees(state, voting).includes(seat));
}

function mayNotVote(state: State, { tied }: Voting, seat: Seat): Refusal {
  if (isBarred(state, "ballot", seat)) {
    return refusal(
      "no-vote",
      `Seat ${seat} lost the debate, and has no ballot today.`,
      `${seat}号辩论落败，今天不能投票。`,
    );
  }
  if (tied?.includes(seat)) {
    return refusal(
      "no-vote",
      `Seat ${seat} is in the tie, and does not vote in the runoff.`,
      `${seat}号在PK台上，不能投票。`,
    );
  }
  return refusal(
    "no-vote",
    `Seat ${seat} stood for sheriff, and does not vote.`,
    `${seat}号上过警，不能投票。`,
  );
}

function notNominee({ tied }: Voting, voter: Seat, seat: Seat): Refusal {
  const outsideTie = tied?.includes(seat) === false;
  return refusal(
    "not-nominee",
    `Seat ${voter} votes for seat ${seat}, who is not ${outsideTie ? "in the runoff" : "standing"}.`,
    `${voter}号投给了${seat}号，但${seat}号不在${outsideTie ? "PK台上" : "警上"}。`,
  );
}

export function ballotFault(state: State, voting: Voting, choices: SeatChoices): Refusal | null {
  const [mayVote, mayBeNamed] = [voters(state, voting), nominees(state, voting)];
  for (const [key, target] of Object.entries(choices)) {
    const voter = Number(key);
    if (!mayVote.includes(voter)) {
      return unlessEnfranchised(state, voter) ?? mayNotVote(state, voting, voter);
    }
    if (target !== null && !mayBeNamed.includes(target)) {
      return unlessEnfranchised(state, target) ?? notNominee(voting, voter, target);
    }
  }
  return null;
}

export function withoutBallots(fact: Fact): Fact {
  if (fact.type !== "voted") return fact;
  const { poll, runoff } = fact.vote;
  return { type: "voted", vote: { poll, runoff, ballots: [] } };
}

/** A vote's ballots stay up until the next vote is counted, or the next day breaks. */
export function latestBallots(state: State): Fact | null {
  const latest = state.votes.at(-1);
  if (!latest) return null;
  const { round, voided: _, ...vote } = latest;
  const day = isNight(state) ? state.round - 1 : state.round;
  return round === day ? { type: "voted", vote } : null;
}
