import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { CommandOf } from "../commands.ts";
import type { Play } from "../play.ts";
import { unlessEnfranchised, unlessLiving } from "../refusals.ts";
import type { Poll, Voting } from "../stage.ts";
import type { State } from "../state.ts";
import { ballotFault, ballotsOf, extraVotes, leaders } from "./ballots.ts";
import { mayBeDeclared } from "./declarations.ts";
import { countElection, elect, loseBadge } from "./election.ts";
import { countExile, exile, exileByVote, exileNobody } from "./exile.ts";

const noBallots = refusal(
  "no-ballots",
  "A vote needs its ballots, or a ruling.",
  "请录入票型，或由法官裁定结果。",
);

/** A ruling may name any seat that could take the result, nominee or not. */
export function ruledSeatFault(state: State, poll: Poll, seat: Seat): Refusal | null {
  return poll === "election" ? unlessEnfranchised(state, seat) : unlessLiving(state, seat);
}

/** With no ballots, a ruling stands for the vote. Against ballots, it says who leaves. */
function ruleVote(play: Play, poll: Poll, seat: Seat | null, hasBallots: boolean): void {
  if (poll === "election") {
    if (seat === null) loseBadge(play, "ruling");
    else elect(play, seat);
  } else if (seat === null) exileNobody(play, "ruling");
  else if (hasBallots) exile(play, seat);
  else exileByVote(play, seat);
}

export function vote(play: Play, voting: Voting, command: CommandOf<"vote">): Refusal | null {
  const { state } = play;
  const { poll } = voting;
  const { ballots: choices, ruling } = command;
  if (!choices && !ruling) return noBallots;
  const ruledSeat = ruling?.seat ?? null;
  const fault =
    (choices && ballotFault(state, voting, choices)) ??
    (ruledSeat === null ? null : ruledSeatFault(state, poll, ruledSeat));
  if (fault) return fault;

  const ballots = choices ? ballotsOf(state, voting, choices) : [];
  const extra = extraVotes(state, voting, ballots);
  const cast = { poll, runoff: voting.tied !== null, ballots };
  if (choices) play.add({ type: "voted", vote: extra.length > 0 ? { ...cast, extra } : cast });
  if (ruling) {
    play.add({ type: "ruled", subject: "vote", reason: ruling.reason });
    ruleVote(play, poll, ruling.seat, choices !== null);
  } else if (poll === "election") countElection(play, voting, leaders(ballots));
  else if (!voting.tied && mayBeDeclared(state, "ballots").length > 0)
    play.moveOn({ name: "ballots" });
  else countExile(play, voting, leaders(ballots, extra));
  return null;
}

/** Nobody has made the ballots that are on show void, so they count. */
export function countShownBallots(play: Play): null {
  const { ballots = [], extra } = play.state.votes.at(-1) ?? {};
  countExile(play, { name: "vote", poll: "exile", tied: null }, leaders(ballots, extra));
  return null;
}
