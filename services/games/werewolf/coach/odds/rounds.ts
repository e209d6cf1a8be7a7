import type { Seat } from "../../../../engine/contract.ts";
import { customName } from "../../../../engine/typed-name.ts";
import type { News } from "../../roles/call.ts";
import { roleAt } from "../../roles/index.ts";
import { evolve } from "../../rules/evolve.ts";
import type { Fact } from "../../rules/facts.ts";
import { isHeld, nightOrder } from "../../rules/night/calls.ts";
import { callId } from "../../rules/stage.ts";
import type { Act, Notice, State, Winner } from "../../rules/state.ts";
import type { Observations, SeenFact } from "./observations.ts";

/** Deaths, and the win check that followed them. */
export interface DeathGroup {
  readonly seats: Seat[];
  readonly winner: Winner | null;
  /** As the viewer knew it at the check. */
  readonly table: State;
}

/** What one viewer saw of a night and its day. */
export interface SeenRound {
  readonly nightfall: State;
  /** As the viewer knew it at the night's last moment. */
  night: State;
  /** Whether its night's deaths may be reasoned from. */
  readonly trusted: boolean;
  /** The calls that the viewer woke for. */
  readonly woke: Set<string>;
  /** By call. Null is a pass. */
  readonly acts: Map<string, Act | null>;
  /** By call: what the viewer was shown of its own skill. */
  readonly news: Map<string, News>;
  /** Null while it is still night. */
  dawn: DeathGroup | null;
  /** An election keeps the night's deaths waiting. */
  announced: boolean;
  readonly notices: Notice[];
  /** Those who died by day before the announcement, which hides whether the night had killed them. */
  readonly overtaken: Seat[];
  /** All of its win checks in order, the dawn's among them. */
  readonly checks: DeathGroup[];
  readonly day: SeenFact[];
}

/** Whether a custom role comes with no rule. */
export function hasUnknownRole({ board }: State): boolean {
  return board.some(({ role, rule }) => customName(role) !== null && !rule);
}

function begin({ known, ruledNights }: Observations, nightfall: State): SeenRound {
  return {
    nightfall,
    night: nightfall,
    trusted: !hasUnknownRole(known) && !ruledNights.includes(nightfall.round),
    woke: new Set(),
    acts: new Map(),
    news: new Map(),
    dawn: null,
    announced: false,
    notices: [],
    overtaken: [],
    checks: [],
    day: [],
  };
}

/** A seat whose card is entered at its call has not seen that call begin. */
function callAt(state: State, seat: Seat): string {
  if (state.stage.name === "call" && !state.stage.before) return callId(state.stage);
  const role = roleAt(state, seat);
  const own = nightOrder(state).filter(({ id }) => id === role?.id || id === role?.wakesWith);
  return own.find((call) => isHeld(state, call))?.id ?? "";
}

function noteNight(round: SeenRound, { fact, before }: SeenFact): void {
  if (fact.type === "moved-on" && fact.stage.name === "call" && !fact.stage.before)
    round.woke.add(callId(fact.stage));
  if (fact.type === "passed") round.acts.set(callId(fact), null);
  if (fact.type === "acted") {
    const call = nightOrder(before).find(({ skills }) =>
      skills.some(({ id }) => id === fact.act.skill),
    );
    round.acts.set(call?.id ?? "", fact.act);
  }
  if (fact.type === "told" && ["knife", "shot", "blocked"].includes(fact.news.about))
    round.news.set(callAt(before, fact.seat), fact.news);
  round.night = fact.type === "ended" ? before : evolve(before, fact);
}

function noteDay(round: SeenRound, seen: SeenFact): void {
  const { fact } = seen;
  round.day.push(seen);
  if (fact.type === "announced") round.notices.push(fact.notice);
  if (fact.type !== "died") return;
  const seats = fact.fates.map(({ seat }) => seat);
  if (fact.time === "night") {
    round.dawn?.seats.push(...seats);
    round.announced = true;
  } else if (!round.announced) round.overtaken.push(...seats);
}

/** A result that the judge called says nothing of the cards. */
function groupOf(step: readonly SeenFact[], seats: Seat[]): DeathGroup {
  const { fact, before } = step.at(-1) as SeenFact;
  const isDecided = fact.type === "ended" && !fact.ending.called;
  return { seats, winner: isDecided ? fact.ending.winner : null, table: before };
}

/**
 * A delayed death that the end of the match brings on comes after the win check. One that lapses
 * looks the same, but only the wolves win by that, and they would with it either way.
 */
function isAfterCheck(facts: readonly Fact[], place: number): boolean {
  const next = facts[place + 1];
  if (next?.type !== "ended") return false;
  const earlier = facts.slice(0, place).some(({ type }) => type === "died");
  return next.ending.called !== null || (earlier && next.ending.winner !== "wolves");
}

function diedByDay(facts: readonly Fact[]): Seat[] {
  return facts.flatMap((fact, place) => {
    if (fact.type !== "died" || fact.time !== "day") return [];
    return fact.delayed && isAfterCheck(facts, place) ? [] : fact.fates.map(({ seat }) => seat);
  });
}

export function roundsIn(observations: Observations): SeenRound[] {
  const rounds: SeenRound[] = [];
  for (const step of observations.steps) {
    for (const seen of step) {
      const { fact, before } = seen;
      if (fact.type === "night-fell") rounds.push(begin(observations, evolve(before, fact)));
      const round = rounds.at(-1);
      if (!round) continue;
      if (fact.type === "day-broke") {
        round.dawn = groupOf(step, []);
        round.checks.push(round.dawn);
      }
      (round.dawn ? noteDay : noteNight)(round, seen);
    }
    const seats = diedByDay(step.map(({ fact }) => fact));
    const checks = rounds.at(-1)?.checks;
    if (!checks || seats.length === 0) continue;
    const atDawn = step.some(({ fact }) => fact.type === "day-broke") ? checks.pop()?.seats : [];
    checks.push(groupOf(step, [...(atDawn ?? []), ...seats]));
  }
  return rounds;
}
