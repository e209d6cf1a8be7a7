import type { Seat } from "../../../../engine/contract.ts";
import { isRealSeer, mayFakeSeer, seerClaimants } from "../../rules/result/seer-claims.ts";
import { active, groupAt } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import type { Happening } from "../happenings.ts";
import { type Life, lifeOf } from "./life.ts";

/** Most judges enter no claims. A wolf who then stayed in the election against the seer made one. */
function claimants(last: State): readonly Seat[] {
  const heard = seerClaimants(last);
  if (heard.length > 0) return heard;
  const { candidates, withdrawn } = last.election;
  const standing = candidates.filter((seat) => !withdrawn.includes(seat));
  const ballots = last.votes.flatMap((vote) => (vote.poll === "election" ? vote.ballots : []));
  const backed = standing.filter((seat) => ballots.some(({ target }) => target === seat));
  if (ballots.length === 0 || !standing.some((seat) => isRealSeer(last, seat))) return [];
  const wolves = standing.filter((seat) => mayFakeSeer(last, seat));
  return wolves.length > 1 ? wolves.filter((seat) => backed.includes(seat)) : wolves;
}

/** The wolves who claimed to be the seer (悍跳). */
export function falseSeers(last: State): Seat[] {
  return [...new Set(claimants(last))].filter((seat) => mayFakeSeer(last, seat));
}

/** Those that this exiles while `seat` is in play. */
function exiledUnder({ fact, before }: Happening, seat: Seat): Seat[] {
  if (fact.type !== "died" || !active(before).includes(seat)) return [];
  return fact.fates.flatMap((fate) => (fate.cause === "exile" ? fate.seat : []));
}

export function removedGod(happenings: readonly Happening[], seat: Seat): boolean {
  return happenings.some((happening) => {
    return exiledUnder(happening, seat).some((out) => groupAt(happening.before, out) === "god");
  });
}

/** A false claim succeeds, once, when it wins the badge or has the real seer exiled. */
export function falseSeerLives(happenings: readonly Happening[], last: State): Life[] {
  return falseSeers(last).flatMap((seat) => {
    const elected = happenings.find(({ fact }) => fact.type === "elected" && fact.seat === seat);
    const outvoted = happenings.find((happening) => {
      return exiledUnder(happening, seat).some((out) => isRealSeer(happening.before, out));
    });
    const success = elected ?? outvoted;
    if (!success) return [];
    const reason = elected
      ? { zh: "悍跳拿到警徽", en: "won the badge as a false seer" }
      : { zh: "悍跳成功", en: "was believed as a false seer" };
    return lifeOf("wolves", success, { seat, worth: 1.5, reason, by: "play", fatal: !elected });
  });
}
