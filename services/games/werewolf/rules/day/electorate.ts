import type { Seat } from "../../../../engine/contract.ts";
import { enfranchised, isBarred } from "../seats.ts";
import type { Voting } from "../stage.ts";
import type { Attack, State } from "../state.ts";

/** The candidates who have neither withdrawn nor been announced dead. */
export function stillStanding(state: State): Seat[] {
  const { candidates, withdrawn } = state.election;
  return enfranchised(state).filter((seat) => {
    return candidates.includes(seat) && !withdrawn.includes(seat);
  });
}

/** Those who may be voted for. */
export function nominees(state: State, { poll, tied }: Voting): Seat[] {
  const eligible = poll === "election" ? stillStanding(state) : enfranchised(state);
  return eligible.filter((seat) => tied?.includes(seat) ?? true);
}

export function voters(state: State, { poll, tied }: Voting): Seat[] {
  const everyoneElse = tied !== null && state.rules.electionRunoffVoters === "everyone-else";
  const barred = poll === "exile" || everyoneElse ? (tied ?? []) : state.election.candidates;
  return enfranchised(state).filter(
    (seat) => !barred.includes(seat) && !isBarred(state, "ballot", seat),
  );
}

/** The sheriff's exile ballot counts one and a half, unless he called several seats (归PK). */
export function weightOf(state: State, { poll, tied }: Voting, voter: Seat): number {
  if (poll !== "exile" || voter !== state.sheriff) return 1;
  return !tied && state.pkDays.includes(state.round) ? state.rules.sheriffPkVote : 1.5;
}

/** All but the two who debated. */
export function debateVoters(state: State, { seat, target }: Attack): Seat[] {
  return enfranchised(state).filter((voter) => voter !== seat && voter !== target);
}
