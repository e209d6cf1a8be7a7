import type { SeatDeed, SeatOutcome } from "../../../league/points/scoring.ts";
import { sideAt } from "../rules/result/verdict.ts";
import { isWolf } from "../rules/seats.ts";
import type { Vote } from "../rules/state.ts";
import type { Happening } from "./happenings.ts";

export type HeldVote = Happening & Vote;

/** Each day's last exile vote: only the runoff counts where there was one, and a void one never. */
export function decidingVotes(happenings: readonly Happening[]): HeldVote[] {
  const byDay = new Map<number, HeldVote>();
  for (const happening of happenings) {
    const { fact, at } = happening;
    if (fact.type === "vote-voided") byDay.delete(at.round);
    if (fact.type === "voted" && fact.vote.poll === "exile") {
      byDay.set(at.round, { ...happening, ...fact.vote });
    }
  }
  return [...byDay.values()];
}

/** A ballot on a third side is neither right nor wrong. */
function ballotsOf(votes: readonly HeldVote[], { seat, won }: SeatOutcome): SeatDeed[] {
  const cast = votes.flatMap(({ ballots, before, at }) => {
    const target = ballots.find(({ voter }) => voter === seat)?.target;
    if (!target || sideAt(before, target) === "other") return [];
    const rule = isWolf(before, target) ? "right-ballot" : "wrong-ballot";
    return [{ seat, rule, ...at, target }];
  });
  const right = cast.filter(({ rule }) => rule === "right-ballot");
  const wrong = cast.filter(({ rule }) => rule === "wrong-ballot");
  const beyond = won ? wrong.slice(right.length) : right.slice(wrong.length);
  const rule = won ? "wrong-beyond-right" : "right-beyond-wrong";
  return [...cast, ...beyond.map((deed) => ({ ...deed, rule }))];
}

/** Of the seats that ended on the good side. */
export function ballotDeeds(
  happenings: readonly Happening[],
  outcomes: readonly SeatOutcome[],
): SeatDeed[] {
  const votes = decidingVotes(happenings);
  const good = outcomes.filter(({ side }) => side === "good");
  return good.flatMap((outcome) => ballotsOf(votes, outcome));
}
