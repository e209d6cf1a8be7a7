import type { Fact } from "./facts.ts";
import { withDefaults } from "./house-rules.ts";
import { callId } from "./stage.ts";
import type { State } from "./state.ts";
import {
  attacked,
  changed,
  dayBroke,
  dealt,
  died,
  movedOn,
  ordered,
  told,
  withCardShown,
  withElection,
  withRoles,
  withSpeeches,
} from "./transitions.ts";
import { updated } from "./updated.ts";

export function evolve(state: State, fact: Fact): State {
  const { round, election } = state;
  switch (fact.type) {
    case "board-set": {
      const seats = fact.board.reduce((sum, card) => sum + card.count, 0) - (fact.spare ?? 0);
      return updated(state, { board: fact.board, rules: withDefaults(fact.rules), seats });
    }
    case "dealt":
      return dealt(state, fact);
    case "moved-on":
      return movedOn(state, fact.stage);
    case "paused":
      return updated(state, { interlude: fact.interlude });
    case "resumed":
      return updated(state, { interlude: null, fallen: [] });
    case "night-fell":
      return updated(state, { round: fact.round, stage: { name: "night" } });
    case "told":
      return told(state, fact);
    case "acted":
      return updated(state, { acts: [...state.acts, { ...fact.act, round }] });
    case "passed":
      if (fact.blocked) return state;
      return updated(state, { passes: [...state.passes, { call: callId(fact), round }] });
    case "changed":
      return changed(state, fact);
    case "day-broke":
      return dayBroke(state, fact);
    case "announced":
      return updated(state, {
        unannounced: [],
        notices: [...state.notices, { ...fact.notice, round }],
      });
    case "disqualified":
      return updated(state, { disqualified: [...state.disqualified, fact.seat] });
    case "died":
      return died(state, fact);
    case "stood":
      return withElection(state, { status: "open", candidates: fact.seats });
    case "withdrew":
      return withElection(state, { withdrawn: [...election.withdrawn, fact.seat] });
    case "election-postponed":
      return withElection(state, { explosions: election.explosions + 1 });
    case "elected":
      return withElection(updated(state, { sheriff: fact.seat }), {
        status: "closed",
        elected: fact.seat,
      });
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
      return updated(state, { votes: [...state.votes, { ...fact.vote, round }] });
    case "called-pk":
      return updated(state, { pkDays: [...state.pkDays, round] });
    case "vote-voided": {
      const voided = state.votes.slice(-1).map((vote) => ({ ...vote, voided: true as const }));
      return updated(state, { votes: [...state.votes.slice(0, -1), ...voided] });
    }
    case "revealed":
      return withCardShown(state, fact);
    case "stayed": {
      const stays = [...state.stays, { seat: fact.seat, lingers: fact.lingers, round }];
      return withCardShown(updated(state, { stays }), fact);
    }
    case "declared": {
      const declarations = [...state.declarations, { ...fact.use, round }];
      return withCardShown(updated(state, { declarations }), {
        seat: fact.use.seat,
        role: fact.role,
      });
    }
    case "barred":
      return updated(state, { bars: [...state.bars, { ...fact.bar, round }] });
    case "flipped":
      return withCardShown(updated(state, { flipped: [...state.flipped, fact.seat] }), fact);
    case "shot":
      return attacked(state, "shots", fact);
    case "duelled":
      return attacked(state, "duels", fact);
    case "took":
      return attacked(state, "takes", fact);
    case "badge-moved": {
      const handovers = [...state.handovers, { ...fact.handover, round }];
      return updated(state, { sheriff: fact.handover.to, handovers });
    }
    case "claimed":
      return updated(state, { claims: [...state.claims, { ...fact.claim, round }] });
    case "ended": {
      const over = movedOn(withRoles(state, fact.holdings), { name: "over" });
      return updated(over, {
        spare: fact.spare ?? state.spare,
        statuses: fact.statuses ?? state.statuses,
        interlude: null,
        fallen: [],
        ending: fact.ending,
      });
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
