import type { Fact, FactOf } from "./facts.ts";
import { withDefaults } from "./house-rules.ts";
import { callId, type Interlude, isNight, type RoundStage, type Speeches } from "./stage.ts";
import type { Attack, Election, Holding, State } from "./state.ts";

function withRoles(state: State, holdings: readonly Holding[]): State {
  const learned = Object.fromEntries(holdings.map(({ seat, role }) => [seat, role]));
  return { ...state, roles: { ...state.roles, ...learned } };
}

/** A seat may show a card that it took later, and that does not change what it was dealt. */
function withRolesSeen(state: State, holdings: readonly Holding[]): State {
  return withRoles(
    state,
    holdings.filter(({ seat }) => state.roles[seat] === undefined),
  );
}

function withElection(state: State, change: Partial<Election>): State {
  return { ...state, election: { ...state.election, ...change } };
}

function withSpeeches(state: State, change: (speeches: Speeches) => Speeches): State {
  if (state.interlude?.name === "speeches") return { ...state, interlude: change(state.interlude) };
  return state.stage.name === "speeches" ? { ...state, stage: change(state.stage) } : state;
}

function isDaySpeeches(stage: RoundStage | Interlude): boolean {
  return stage.name === "speeches" && stage.topic === "day";
}

function movedOn(state: State, stage: RoundStage): State {
  const directions = isDaySpeeches(stage) ? [...state.directions, null] : state.directions;
  const opensExile = stage.name === "vote" && stage.poll === "exile" && !stage.tied;
  const exileDays = opensExile ? [...state.exileDays, state.round] : state.exileDays;
  const uncalled =
    stage.name === "call" ? state.uncalled.filter((role) => role !== stage.role) : [];
  return { ...state, stage, directions, exileDays, uncalled, news: [] };
}

function dealt(state: State, { holdings, spare }: FactOf<"dealt">): State {
  return withRoles(spare ? { ...state, spare, uncalled: spare } : state, holdings);
}

function told(state: State, { seat, news }: FactOf<"told">): State {
  return {
    ...(news.about === "pack" ? withRolesSeen(state, news.holdings) : state),
    spare: news.about === "spare" ? news.cards : state.spare,
    news: [...state.news, { seat, news }],
    told: [...state.told, { seat, news, round: state.round }],
  };
}

function withCardShown(state: State, card: Holding): State {
  const shown = state.shown.includes(card.seat) ? state.shown : [...state.shown, card.seat];
  return withRolesSeen({ ...state, shown }, [card]);
}

function attacked(
  state: State,
  kind: "shots" | "duels" | "takes",
  { seat, role, target }: Attack & Holding,
): State {
  const attacks = [...state[kind], { seat, target, round: state.round }];
  return withCardShown({ ...state, [kind]: attacks }, { seat, role });
}

function ordered(state: State, { order, direction }: FactOf<"ordered">): State {
  const next = withSpeeches(state, (speeches) => ({ ...speeches, order }));
  if (!isDaySpeeches(state.interlude ?? state.stage)) return next;
  return { ...next, directions: [...state.directions.slice(0, -1), direction] };
}

function changed(state: State, { change }: FactOf<"changed">): State {
  const status = { ...state.statuses[change.seat], ...change.status };
  const after = {
    acts: state.acts.length,
    votes: state.votes.length,
    shots: state.shots.length,
    declarations: state.declarations.length,
  };
  return {
    ...state,
    statuses: { ...state.statuses, [change.seat]: status },
    changes: [...state.changes, { ...change, after, round: state.round }],
  };
}

function dayBroke(state: State, fact: FactOf<"day-broke">): State {
  const { doomed, delayed = [], diversions = [], notices = [] } = fact;
  const tonight = diversions.map((diversion) => ({ ...diversion, round: state.round }));
  const all = [...state.diversions, ...tonight];
  return { ...state, doomed, delayed, unannounced: notices, diversions: all };
}

function died(state: State, { time, fates, delayed }: FactOf<"died">): State {
  // One who is disqualified at night leaves at once, as by day.
  const when = {
    round: state.round,
    time: isNight(state) ? "night" : time,
    ...(delayed && { delayed }),
  } as const;
  const seats = fates.map(({ seat }) => seat);
  const stillDoomed = state.doomed?.filter(({ seat }) => !seats.includes(seat)) ?? null;
  const overtaken = time === "day" ? state.doomed?.filter(({ seat }) => seats.includes(seat)) : [];
  return {
    ...state,
    overtaken: [...state.overtaken, ...(overtaken ?? [])],
    deaths: [...state.deaths, ...fates.map((fate) => ({ ...fate, ...when }))],
    delayed: state.delayed.filter(({ seat }) => !seats.includes(seat)),
    doomed: time === "night" ? null : stillDoomed,
    fallen: [...state.fallen, ...seats],
  };
}

export function evolve(state: State, fact: Fact): State {
  const { round, election } = state;
  switch (fact.type) {
    case "board-set": {
      const seats = fact.board.reduce((sum, card) => sum + card.count, 0) - (fact.spare ?? 0);
      return { ...state, board: fact.board, rules: withDefaults(fact.rules), seats };
    }
    case "dealt":
      return dealt(state, fact);
    case "moved-on":
      return movedOn(state, fact.stage);
    case "paused":
      return { ...state, interlude: fact.interlude };
    case "resumed":
      return { ...state, interlude: null, fallen: [] };
    case "night-fell":
      return { ...state, round: fact.round, stage: { name: "night" } };
    case "told":
      return told(state, fact);
    case "acted":
      return { ...state, acts: [...state.acts, { ...fact.act, round }] };
    case "passed":
      if (fact.blocked) return state;
      return { ...state, passes: [...state.passes, { call: callId(fact), round }] };
    case "changed":
      return changed(state, fact);
    case "day-broke":
      return dayBroke(state, fact);
    case "announced":
      return { ...state, unannounced: [], notices: [...state.notices, { ...fact.notice, round }] };
    case "disqualified":
      return { ...state, disqualified: [...state.disqualified, fact.seat] };
    case "died":
      return died(state, fact);
    case "stood":
      return withElection(state, { status: "open", candidates: fact.seats });
    case "withdrew":
      return withElection(state, { withdrawn: [...election.withdrawn, fact.seat] });
    case "election-postponed":
      return withElection(state, { explosions: election.explosions + 1 });
    case "elected":
      return withElection(
        { ...state, sheriff: fact.seat },
        { status: "closed", elected: fact.seat },
      );
    case "no-badge": {
      const explosions = election.explosions + (fact.why === "explosion" ? 1 : 0);
      return withElection(state, { status: "closed", lost: fact.why, explosions });
    }
    case "ordered":
      return ordered(state, fact);
    case "spoke":
      return withSpeeches(state, (speeches) => {
        return { ...speeches, spoken: [...speeches.spoken, fact.seat] };
      });
    case "voted":
      return { ...state, votes: [...state.votes, { ...fact.vote, round }] };
    case "called-pk":
      return { ...state, pkDays: [...state.pkDays, round] };
    case "vote-voided": {
      const voided = state.votes.slice(-1).map((vote) => ({ ...vote, voided: true as const }));
      return { ...state, votes: [...state.votes.slice(0, -1), ...voided] };
    }
    case "revealed":
      return withCardShown(state, fact);
    case "stayed": {
      const stays = [...state.stays, { seat: fact.seat, lingers: fact.lingers, round }];
      return withCardShown({ ...state, stays }, fact);
    }
    case "declared": {
      const declarations = [...state.declarations, { ...fact.use, round }];
      return withCardShown({ ...state, declarations }, { seat: fact.use.seat, role: fact.role });
    }
    case "barred":
      return { ...state, bars: [...state.bars, { ...fact.bar, round }] };
    case "flipped":
      return withCardShown({ ...state, flipped: [...state.flipped, fact.seat] }, fact);
    case "shot":
      return attacked(state, "shots", fact);
    case "duelled":
      return attacked(state, "duels", fact);
    case "took":
      return attacked(state, "takes", fact);
    case "badge-moved": {
      const handovers = [...state.handovers, { ...fact.handover, round }];
      return { ...state, sheriff: fact.handover.to, handovers };
    }
    case "claimed":
      return { ...state, claims: [...state.claims, { ...fact.claim, round }] };
    case "ended": {
      const over = movedOn(withRoles(state, fact.holdings), { name: "over" });
      return {
        ...over,
        spare: fact.spare ?? state.spare,
        statuses: fact.statuses ?? state.statuses,
        interlude: null,
        fallen: [],
        ending: fact.ending,
      };
    }
    case "pack-picked":
    case "whispered":
    case "exile-moved":
    case "debated":
    case "tied":
    case "no-exile":
    case "ruled":
      return state;
  }
}
