import type { Award, TieBreak } from "../../../../engine/awards/appraisal.ts";
import type { Seat } from "../../../../engine/contract.ts";
import { allSeats, isWolf } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import type { Happening } from "../happenings.ts";
import { falseSeers, removedGod } from "./false-seer.ts";
import { type Life, valueOfDeath } from "./life.ts";

// The book's tie-breaks, as far as a record shows them. The rest are the judge's.

export interface Tally {
  readonly happenings: readonly Happening[];
  readonly last: State;
  readonly lives: readonly Life[];
}

function tieBreak(zh: string, en: string, score: (seat: Seat) => number | boolean): TieBreak {
  return { name: { zh, en }, score: (seat) => Number(score(seat)) };
}

/** For each of a seat's ballots in a poll: 1 if it was on a wolf, and -1 if on a good seat. */
function ballotsOf({ happenings }: Tally, seat: Seat, poll: "election" | "exile"): number[] {
  return happenings.flatMap(({ fact, before }) => {
    if (fact.type !== "voted" || fact.vote.poll !== poll) return [];
    const target = fact.vote.ballots.find(({ voter }) => voter === seat)?.target;
    return target ? valueOfDeath(before, target) : [];
  });
}

export function goodTieBreaks(tally: Tally, award: Award): TieBreak[] {
  const count = (holds: (life: Life) => boolean) => (seat: Seat) => {
    return tally.lives.filter((life) => life.seat === seat && holds(life)).length;
  };
  const backedWolf = (seat: Seat): number => ballotsOf(tally, seat, "election").at(-1) ?? 0;
  if (award === "scapegoat") {
    const wrong = (holds: (life: Life) => boolean): ((seat: Seat) => number) => {
      return count((life) => life.worth < 0 && holds(life));
    };
    return [
      tieBreak(
        "害死的好人更多",
        "caused more good deaths",
        wrong(({ fatal }) => fatal),
      ),
      tieBreak(
        "错在自己的技能",
        "erred with their own skill",
        wrong(({ by }) => by === "skill"),
      ),
      tieBreak(
        "带队投错",
        "led the wrong vote",
        wrong(({ by }) => by === "lead"),
      ),
      tieBreak("警徽票更差", "cast a worse election ballot", backedWolf),
    ];
  }
  const right = (holds: (life: Life) => boolean): ((seat: Seat) => number) => {
    return count((life) => life.worth > 0 && holds(life));
  };
  const errors = count(({ worth }) => worth < 0);
  return [
    award === "svp"
      ? tieBreak("失误更少", "made fewer errors", (seat) => -errors(seat))
      : tieBreak(
          "带走的狼更多",
          "put out more wolves",
          right(({ fatal }) => fatal),
        ),
    tieBreak(
      "靠自己的技能",
      "did it by their own skill",
      right(({ by }) => by === "skill"),
    ),
    tieBreak(
      "带队归票",
      "led the vote",
      right(({ by }) => by === "lead"),
    ),
    tieBreak("警徽票更好", "cast a better election ballot", (seat) => -backedWolf(seat)),
  ];
}

/** 1 for open support of the pack (冲锋), and -1 for siding against it (倒钩). */
function stanceOf(tally: Tally, seat: Seat): number {
  const { last } = tally;
  if (falseSeers(last).includes(seat)) return 1;
  const declared = last.claims.findLast((claim) => claim.seat === seat && claim.kind === "side");
  if (declared?.kind === "side") return valueOfDeath(last, declared.target);
  const wasElection = last.votes.some(({ poll }) => poll === "election");
  if (wasElection) return ballotsOf(tally, seat, "election").at(-1) ?? 0;
  return -(ballotsOf(tally, seat, "exile")[0] ?? 0);
}

function timeInPlay({ deaths }: State, seat: Seat): number {
  const place = deaths.findIndex((death) => death.seat === seat);
  return place < 0 ? deaths.length : place;
}

export function wolfTieBreaks(tally: Tally, award: Award): TieBreak[] {
  const { happenings, last, lives } = tally;
  const fakers = falseSeers(last);
  const wolves = allSeats(last).filter((seat) => isWolf(last, seat));
  if (award === "svp" && !lives.some(({ seat }) => wolves.includes(seat))) {
    return [
      tieBreak("悍跳狼", "was the false seer", (seat) => fakers.includes(seat)),
      tieBreak("最后一狼", "was the last wolf", (seat) => {
        return wolves.includes(seat) ? timeInPlay(last, seat) : -1;
      }),
    ];
  }
  return [
    tieBreak("悍跳抗推了神", "removed a god as a false seer", (seat) => {
      return fakers.includes(seat) && removedGod(happenings, seat);
    }),
    tieBreak("更敢冲锋", "backed the pack more openly", (seat) => stanceOf(tally, seat)),
  ];
}
