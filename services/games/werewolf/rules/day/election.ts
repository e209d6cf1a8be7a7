import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { openDay } from "../night/dawn.ts";
import type { Play } from "../play.ts";
import { unlessEach, unlessEnfranchised, unlessLiving } from "../refusals.ts";
import { inOrder } from "../seats.ts";
import { type Speeches, speechesOn, type Voting } from "../stage.ts";
import type { NoBadgeReason } from "../state.ts";
import { nominees, voters } from "./electorate.ts";
import { speakers } from "./speaking-order.ts";

export function isElection({ topic }: Speeches): boolean {
  return topic === "election" || topic === "election-runoff";
}

/** The speeches open even if nobody stood, since a wolf may still explode in them. */
export function stand(play: Play, seats: readonly Seat[]): Refusal | null {
  const fault = unlessEach(play.state, seats, unlessEnfranchised);
  if (fault) return fault;
  play.add({ type: "stood", seats: inOrder(seats) });
  play.moveOn(speechesOn("election"));
  return null;
}

export function withdraw(play: Play, speeches: Speeches, seat: Seat): Refusal | null {
  if (!speakers(play.state, speeches).includes(seat)) {
    const notStanding = refusal(
      "not-standing",
      `Seat ${seat} is not standing, and so cannot withdraw.`,
      `${seat}号不在警上，不能退水。`,
    );
    return unlessLiving(play.state, seat) ?? notStanding;
  }
  play.add({ type: "withdrew", seat });
  return null;
}

export function elect(play: Play, seat: Seat): void {
  play.add({ type: "elected", seat });
  openDay(play);
}

export function loseBadge(play: Play, why: NoBadgeReason): void {
  play.add({ type: "no-badge", why });
  openDay(play);
}

export function closeElectionSpeeches(play: Play, speeches: Speeches): void {
  const voting: Voting = { name: "vote", poll: "election", tied: speeches.among };
  const [first, second] = nominees(play.state, voting);
  if (first === undefined) loseBadge(play, "no-candidate");
  else if (second === undefined) elect(play, first);
  else if (voters(play.state, voting).length === 0) loseBadge(play, "no-voter");
  else play.moveOn(voting);
}

export function countElection(play: Play, voting: Voting, leaders: readonly Seat[]): void {
  const [first, second] = leaders;
  if (first === undefined) loseBadge(play, "abstained");
  else if (second === undefined) elect(play, first);
  else if (voting.tied) loseBadge(play, "tie");
  else {
    play.add({ type: "tied", seats: leaders });
    play.moveOn(speechesOn("election-runoff", leaders));
  }
}
