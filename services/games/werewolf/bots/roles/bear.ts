import type { Seat } from "../../../../engine/contract.ts";
import { allSeats, deathOf, neighboursOf, seatOf } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import { claimantsOf } from "../claims-heard.ts";
import { diedOn, type JointEvidence } from "../clues.ts";
import { god, showCard } from "../tactics/god.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** The seat known to be the bear, or else the only one that claims to be. */
function bearOf(state: State): Seat | undefined {
  const claimed = claimantsOf(state, "bear");
  return seatOf(state, "bear") ?? (claimed.length === 1 ? claimed[0] : undefined);
}

/** A quiet dawn says less than a growl, since some wolves are not smelt. */
function growls(state: State): JointEvidence[] {
  const seat = bearOf(state);
  if (seat === undefined) return [];
  const dawns = state.notices.filter(({ role }) => role === "bear");
  const heard = dawns.flatMap(({ round, holds }) => {
    const left = allSeats(state).filter((each) => (deathOf(state, each)?.round ?? round) >= round);
    if (!left.includes(seat) || diedOn(state, round)?.includes(seat)) return [];
    const fit = (wolves: readonly Seat[]): number => {
      if (holds) return wolves.length > 0 ? 1 : 0.05;
      return 0.25 ** wolves.length;
    };
    return { seats: neighboursOf(seat, left), fit };
  });
  // Another dawn between the same neighbours is no news.
  return [...new Map(heard.map((dawn) => [dawn.seats.join(), dawn])).values()];
}

/** A growl helps the table only if it knows where he sits, so he says so once there has been one. */
export const bear: RoleTactics = {
  role: "bear",
  plays: {
    claim(bot) {
      const hasGrowled = bot.state.notices.some(({ role, holds }) => role === "bear" && holds);
      return (hasGrowled ? showCard(bot) : null) ?? god.claim(bot);
    },
  },
  jointEvidence: growls,
};
