import type { Seat, Typed } from "../../../engine/contract.ts";
import type { Step } from "../../../engine/history/events.ts";
import type { SeatDeed, SeatOutcome } from "../../../league/points/scoring.ts";
import type { Fact } from "../rules/facts.ts";
import { groupAt } from "../rules/seats.ts";
import type { State, Vote } from "../rules/state.ts";

interface Happening {
  readonly fact: Fact;
  readonly step: string;
  readonly round: number;
}

function happeningsIn(steps: readonly Step<Typed, Fact>[]): Happening[] {
  let round = 0;
  return steps.flatMap(({ id, facts }) => {
    return facts.map((fact) => {
      if (fact.type === "night-fell") round = fact.round;
      return { fact, step: id, round };
    });
  });
}

/** Who aimed poison, a shot or a duel at whom. */
function blowIn(fact: Fact): { readonly seat: Seat | undefined; readonly target: Seat } | null {
  if (fact.type === "shot" || fact.type === "duelled") return fact;
  if (fact.type !== "acted" || fact.act.skill !== "poison") return null;
  return { seat: fact.act.seats[0], target: fact.act.target };
}

function skillDeeds({ fact, step, round }: Happening, state: State): SeatDeed[] {
  if (fact.type === "elected") return [{ seat: fact.seat, rule: "elected", step, round }];
  const { seat, target } = blowIn(fact) ?? {};
  if (!seat || !target || groupAt(state, seat) !== "god") return [];
  return [{ seat, rule: `hit-${groupAt(state, target)}`, step, round, target }];
}

/** Each day's last exile vote: only the runoff counts where there was one. */
function decidingVotes(happenings: readonly Happening[]): (Happening & Vote)[] {
  const byDay = new Map<number, Happening & Vote>();
  for (const happening of happenings) {
    const { fact, round } = happening;
    if (fact.type === "voted" && fact.vote.poll === "exile") {
      byDay.set(round, { ...happening, ...fact.vote });
    }
  }
  return [...byDay.values()];
}

function ballotDeeds(
  votes: readonly (Happening & Vote)[],
  state: State,
  { seat, won }: SeatOutcome,
): SeatDeed[] {
  const cast = votes.flatMap(({ ballots, step, round }) => {
    const target = ballots.find(({ voter }) => voter === seat)?.target;
    if (!target) return [];
    const rule = groupAt(state, target) === "wolf" ? "right-ballot" : "wrong-ballot";
    return [{ seat, rule, step, round, target }];
  });
  const right = cast.filter(({ rule }) => rule === "right-ballot");
  const wrong = cast.filter(({ rule }) => rule === "wrong-ballot");
  const beyond = won ? wrong.slice(right.length) : right.slice(wrong.length);
  const rule = won ? "wrong-beyond-right" : "right-beyond-wrong";
  return [...cast, ...beyond.map((deed) => ({ ...deed, rule }))];
}

export function deedsOf(
  steps: readonly Step<Typed, Fact>[],
  state: State,
  outcomes: readonly SeatOutcome[],
): SeatDeed[] {
  const happenings = happeningsIn(steps);
  const votes = decidingVotes(happenings);
  const good = outcomes.filter(({ side }) => side === "good");
  return [
    ...good.flatMap((outcome) => ballotDeeds(votes, state, outcome)),
    ...happenings.flatMap((happening) => skillDeeds(happening, state)),
  ];
}
