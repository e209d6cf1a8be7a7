import type { Seat } from "../../../../engine/contract.ts";
import { customName } from "../../../../engine/typed-name.ts";
import type { News } from "../../roles/call.ts";
import { roleAt } from "../../roles/index.ts";
import type { RoleId, Side } from "../../roles/role.ts";
import type { Fact } from "../../rules/facts.ts";
import { deathOf } from "../../rules/seats.ts";
import type { Act, Death, State } from "../../rules/state.ts";
import type { Observations, SeenFact } from "./observations.ts";

/** Deaths, and the win check that followed them. */
interface DeathGroup {
  readonly seats: Seat[];
  winner: Side | null;
}

/** What one viewer saw of a night and its day. */
export interface SeenRound {
  /** As the viewer knew it at nightfall, but with every card that was shown later. */
  readonly table: State;
  /** Whether its night's deaths may be reasoned from. */
  readonly trusted: boolean;
  /** The calls that the viewer woke for. */
  readonly woke: Set<RoleId>;
  /** By call. Null is a pass. */
  readonly acts: Map<RoleId, Act | null>;
  readonly news: Map<RoleId, News>;
  /** Null while it is still night. */
  dawn: DeathGroup | null;
  /** An election keeps the night's deaths waiting. */
  announced: boolean;
  /** Those who died by day before the announcement, which hides whether the night had killed them. */
  readonly overtaken: Seat[];
  readonly day: DeathGroup[];
  readonly shots: Pick<Death, "seat" | "time">[];
  /** Who died of a charm by day. */
  charmed: Seat | null;
  /** Who had a vote against them that nobody cast. */
  cursed: Seat | null;
}

export function hasCustomRole({ board }: State): boolean {
  return board.some(({ role }) => customName(role) !== null);
}

function begin({ known, ruledNights }: Observations, before: State, round: number): SeenRound {
  return {
    table: { ...before, round, roles: known.roles },
    trusted: !hasCustomRole(known) && !ruledNights.includes(round),
    woke: new Set(),
    acts: new Map(),
    news: new Map(),
    dawn: null,
    announced: false,
    overtaken: [],
    day: [],
    shots: [],
    charmed: null,
    cursed: null,
  };
}

/** A seat whose card is entered at its call has not seen that call begin. */
function callAt(state: State, seat: Seat): RoleId {
  if (state.stage.name === "call") return state.stage.role;
  const role = roleAt(state, seat);
  return (role?.meetsPackAt ? undefined : role?.wakesWith) ?? role?.id ?? "";
}

function noteNight(round: SeenRound, { fact, before }: SeenFact): void {
  if (fact.type === "moved-on" && fact.stage.name === "call") round.woke.add(fact.stage.role);
  if (fact.type === "passed") round.acts.set(fact.role, null);
  if (fact.type === "acted") round.acts.set(callAt(before, fact.act.seats[0] ?? 0), fact.act);
  if (fact.type === "told") round.news.set(callAt(before, fact.seat), fact.news);
}

function noteDay(round: SeenRound, { fact, before }: SeenFact): void {
  if (fact.type === "voted") round.cursed ??= fact.vote.extra?.[0] ?? null;
  if (fact.type === "shot") {
    round.shots.push({ seat: fact.seat, time: deathOf(before, fact.seat)?.time ?? "day" });
  }
  if (fact.type !== "died") return;
  const seats = fact.fates.map(({ seat }) => seat);
  round.charmed ??= fact.fates.find(({ cause }) => cause === "charm")?.seat ?? null;
  if (fact.time === "night") {
    round.dawn?.seats.push(...seats);
    round.announced = true;
  } else if (!round.announced) round.overtaken.push(...seats);
}

/** A result that the judge called says nothing of the cards. */
function winnerIn(facts: readonly Fact[]): Side | null {
  const ending = facts.find((fact) => fact.type === "ended")?.ending;
  return ending && !ending.called && ending.winner !== "other" ? ending.winner : null;
}

export function roundsIn(observations: Observations): SeenRound[] {
  const rounds: SeenRound[] = [];
  for (const step of observations.steps) {
    const facts = step.map(({ fact }) => fact);
    for (const seen of step) {
      const { fact, before } = seen;
      if (fact.type === "night-fell") rounds.push(begin(observations, before, fact.round));
      const round = rounds.at(-1);
      if (!round) continue;
      if (fact.type === "day-broke") round.dawn = { seats: [], winner: winnerIn(facts) };
      (round.dawn ? noteDay : noteNight)(round, seen);
    }
    const fates = facts.flatMap((fact) =>
      fact.type === "died" && fact.time === "day" ? fact.fates : [],
    );
    const seats = fates.map(({ seat }) => seat);
    if (seats.length > 0) rounds.at(-1)?.day.push({ seats, winner: winnerIn(facts) });
  }
  return rounds;
}
