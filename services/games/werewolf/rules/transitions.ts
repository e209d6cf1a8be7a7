import type { FactOf } from "./facts.ts";
import { type Interlude, isNight, type RoundStage, type Speeches } from "./stage.ts";
import type { Attack, Election, Holding, State } from "./state.ts";
import { updated } from "./updated.ts";

// The changes to a state that take more than a line of `evolve`.

export function withRoles(state: State, holdings: readonly Holding[]): State {
  const learned = Object.fromEntries(holdings.map(({ seat, role }) => [seat, role]));
  return updated(state, { roles: { ...state.roles, ...learned } });
}

/** A seat may show a card that it took later, and that does not change what it was dealt. */
function withRolesSeen(state: State, holdings: readonly Holding[]): State {
  return withRoles(
    state,
    holdings.filter(({ seat }) => state.roles[seat] === undefined),
  );
}

export function withElection(state: State, change: Partial<Election>): State {
  return updated(state, { election: { ...state.election, ...change } });
}

export function withSpeeches(state: State, change: (speeches: Speeches) => Speeches): State {
  if (state.interlude?.name === "speeches")
    return updated(state, { interlude: change(state.interlude) });
  return state.stage.name === "speeches" ? updated(state, { stage: change(state.stage) }) : state;
}

function isDaySpeeches(stage: RoundStage | Interlude): boolean {
  return stage.name === "speeches" && stage.topic === "day";
}

export function movedOn(state: State, stage: RoundStage): State {
  const directions = isDaySpeeches(stage) ? [...state.directions, null] : state.directions;
  const opensExile = stage.name === "vote" && stage.poll === "exile" && !stage.tied;
  const exileDays = opensExile ? [...state.exileDays, state.round] : state.exileDays;
  const uncalled =
    stage.name === "call" ? state.uncalled.filter((role) => role !== stage.role) : [];
  return updated(state, { stage, directions, exileDays, uncalled, news: [] });
}

export function dealt(state: State, { holdings, spare }: FactOf<"dealt">): State {
  return withRoles(spare ? updated(state, { spare, uncalled: spare }) : state, holdings);
}

export function told(state: State, { seat, news }: FactOf<"told">): State {
  const known = news.about === "pack" ? withRolesSeen(state, news.holdings) : state;
  return updated(known, {
    spare: news.about === "spare" ? news.cards : state.spare,
    news: [...state.news, { seat, news }],
    told: [...state.told, { seat, news, round: state.round }],
  });
}

export function withCardShown(state: State, card: Holding): State {
  const shown = state.shown.includes(card.seat) ? state.shown : [...state.shown, card.seat];
  return withRolesSeen(updated(state, { shown }), [card]);
}

export function attacked(
  state: State,
  kind: "shots" | "duels" | "takes",
  { seat, role, target }: Attack & Holding,
): State {
  const attacks = [...state[kind], { seat, target, round: state.round }];
  return withCardShown(updated(state, { [kind]: attacks }), { seat, role });
}

export function ordered(state: State, { order, direction }: FactOf<"ordered">): State {
  const next = withSpeeches(state, (speeches) => ({ ...speeches, order }));
  if (!isDaySpeeches(state.interlude ?? state.stage)) return next;
  return updated(next, { directions: [...state.directions.slice(0, -1), direction] });
}

export function changed(state: State, { change }: FactOf<"changed">): State {
  const status = { ...state.statuses[change.seat], ...change.status };
  const after = {
    acts: state.acts.length,
    votes: state.votes.length,
    shots: state.shots.length,
    declarations: state.declarations.length,
  };
  return updated(state, {
    statuses: { ...state.statuses, [change.seat]: status },
    changes: [...state.changes, { ...change, after, round: state.round }],
  });
}

export function dayBroke(state: State, fact: FactOf<"day-broke">): State {
  const { doomed, delayed = [], diversions = [], notices = [] } = fact;
  const tonight = diversions.map((diversion) => ({ ...diversion, round: state.round }));
  const all = [...state.diversions, ...tonight];
  return updated(state, { doomed, delayed, unannounced: notices, diversions: all });
}

export function died(state: State, { time, fates, delayed }: FactOf<"died">): State {
  // One who is disqualified at night leaves at once, as by day.
  const when = {
    round: state.round,
    time: isNight(state) ? "night" : time,
    ...(delayed && { delayed }),
  } as const;
  const seats = fates.map(({ seat }) => seat);
  const stillDoomed = state.doomed?.filter(({ seat }) => !seats.includes(seat)) ?? null;
  const overtaken = time === "day" ? state.doomed?.filter(({ seat }) => seats.includes(seat)) : [];
  return updated(state, {
    overtaken: [...state.overtaken, ...(overtaken ?? [])],
    deaths: [...state.deaths, ...fates.map((fate) => ({ ...fate, ...when }))],
    delayed: state.delayed.filter(({ seat }) => !seats.includes(seat)),
    doomed: time === "night" ? null : stillDoomed,
    fallen: [...state.fallen, ...seats],
  });
}
