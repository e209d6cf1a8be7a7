import type { Appraisal, Award, Contest } from "../../../../engine/awards/appraisal.ts";
import type { Seat, Typed } from "../../../../engine/contract.ts";
import type { Step } from "../../../../engine/history/events.ts";
import type { Fact } from "../../rules/facts.ts";
import { sideAt } from "../../rules/result/verdict.ts";
import { allSeats } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import { happeningsIn } from "../happenings.ts";
import { falseSeerLives } from "./false-seer.ts";
import { dayKills, lastBlow } from "./kills.ts";
import { nightLives } from "./nights.ts";
import { playLives } from "./plays.ts";
import { goodTieBreaks, type Tally, wolfTieBreaks } from "./tie-breaks.ts";
import { voteLives } from "./votes.ts";

/** A seat that changed sides keeps only what it did for the side that it ended on. */
function tallyOf(steps: readonly Step<Typed, Fact>[], last: State): Tally {
  const happenings = happeningsIn(steps, last);
  const places = new Map(steps.map(({ id }, place) => [id, place]));
  const placeOf = (step = ""): number => places.get(step) ?? 0;
  const lives = [
    ...falseSeerLives(happenings, last),
    ...voteLives(happenings, last),
    ...happenings.flatMap((happening) => [...nightLives(happening), ...dayKills(happening, last)]),
    ...lastBlow(happenings, last),
    ...playLives(happenings, last),
  ]
    .filter(({ seat, side }) => sideAt(last, seat) === side)
    .sort((one, other) => placeOf(one.step) - placeOf(other.step));
  return { happenings, last, lives };
}

function contestOf(tally: Tally, award: Award, seats: readonly Seat[]): Contest {
  const isAll = (side: string): boolean => seats.every((seat) => sideAt(tally.last, seat) === side);
  if (isAll("good")) return { seats, tieBreaks: goodTieBreaks(tally, award) };
  return { seats, tieBreaks: isAll("wolves") ? wolfTieBreaks(tally, award) : [] };
}

/** Each seat's 人命, and the book's contests, for a match that has ended in `last`. */
export function appraise(steps: readonly Step<Typed, Fact>[], last: State): Appraisal {
  const tally = tallyOf(steps, last);
  const { winner, winners = [] } = last.ending ?? {};
  const losers = allSeats(last).filter((seat) => {
    return !winners.includes(seat) && sideAt(last, seat) !== "other";
  });
  return {
    measure: { zh: "人命", en: "Lives" },
    merits: tally.lives.map(({ seat, worth, reason, step, round }) => {
      return { seat, worth, reason, step, round };
    }),
    disqualified: last.disqualified,
    contests: {
      mvp: contestOf(tally, "mvp", winners),
      svp: contestOf(tally, "svp", losers),
      scapegoat: winner === "wolves" ? contestOf(tally, "scapegoat", losers) : null,
    },
  };
}
