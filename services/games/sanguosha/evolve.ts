import type { Seat } from "../contract.ts";
import { moved } from "./evolve-cards.ts";
import type { Fact, FactOf, Holding } from "./facts.ts";
import { playerAt, withPlayer } from "./seats.ts";
import type { Deed, Player, State } from "./state.ts";

function newPlayer(seat: Seat): Player {
  const zones = { hand: [], equipment: [], judgement: [] };
  return { seat, identity: null, general: null, hp: 0, maxHp: 0, alive: true, ...zones };
}

/** From here on, answers and throws are noted against this state. */
function checkpoint(state: State): State {
  const from = { ...state, log: null };
  return { ...state, log: { from, answers: [], throws: [] } };
}

function identified(state: State, holdings: readonly Holding[]): State {
  return holdings.reduce((next, { seat, identity }) => withPlayer(next, seat, { identity }), state);
}

function withDeeds(state: State, on: readonly Seat[], deed: Omit<Deed, "on">): State {
  const done = on.filter((seat) => seat !== deed.by).map((seat) => ({ ...deed, on: seat }));
  return done.length > 0 ? { ...state, deeds: state.deeds.concat(done) } : state;
}

function withHp(state: State, seat: Seat, change: number): State {
  return withPlayer(state, seat, { hp: playerAt(state, seat).hp + change });
}

function healed(state: State, { seat, amount, by, cause }: FactOf<"healed">): State {
  const kind = playerAt(state, seat).hp <= 0 ? "rescue" : "heal";
  return withDeeds(withHp(state, seat, amount), [seat], { kind, by, what: cause, amount });
}

function died(state: State, { seat, identity, killer }: FactOf<"died">): State {
  const deaths = [...state.deaths, { seat, killer, round: state.round }];
  return { ...withPlayer(state, seat, { identity, alive: false }), deaths };
}

export function evolve(state: State, fact: Fact): State {
  const { log, pile } = state;
  switch (fact.type) {
    case "moved":
      return moved(state, fact);
    case "asked":
      return { ...state, asking: fact.asking };
    case "answered":
      return log ? { ...state, log: { ...log, answers: [...log.answers, fact.answers] } } : state;
    case "thrown":
      return log ? { ...state, log: { ...log, throws: log.throws.concat(fact.throws) } } : state;
    case "table-set": {
      const players = Array.from({ length: fact.seats }, (_, index) => newPlayer(index + 1));
      return checkpoint({ ...state, players, options: fact.options, physical: fact.physical });
    }
    case "identified":
      return identified(state, fact.holdings);
    case "enlisted":
      return fact.generals.reduce(
        (next, general) => withPlayer(next, general.seat, general),
        state,
      );
    case "stacked":
      return { ...state, pile: fact.cards };
    case "reshuffled":
      return {
        ...state,
        pile: pile.concat(fact.cards),
        discard: [],
        reshuffles: state.reshuffles + 1,
      };
    case "restacked": {
      const rest = pile.slice(fact.top.length + fact.bottom.length);
      return { ...state, pile: fact.top.concat(rest, fact.bottom) };
    }
    case "turn-began":
      return checkpoint({ ...state, turn: fact.seat, round: fact.round, phase: fact.phase });
    case "phase-began":
      return { ...state, phase: fact.phase };
    case "used":
      return withDeeds(state, fact.targets, {
        kind: "use",
        by: fact.seat,
        what: fact.name,
        amount: 1,
      });
    case "invoked":
      return withDeeds(state, fact.targets, {
        kind: "skill",
        by: fact.seat,
        what: fact.skill,
        amount: 1,
      });
    case "countered": {
      const kind = fact.restores ? "restore" : "cancel";
      return withDeeds(state, [fact.target], { kind, by: fact.seat, what: fact.trick, amount: 1 });
    }
    case "damaged": {
      const { seat, amount, source, cause } = fact;
      const deed = { kind: "damage", by: source, what: cause, amount } as const;
      return withDeeds(withHp(state, seat, -amount), [seat], deed);
    }
    case "hp-lost":
      return withHp(state, fact.seat, -fact.amount);
    case "healed":
      return healed(state, fact);
    case "died":
      return died(state, fact);
    case "ended":
      return { ...identified(state, fact.holdings), ending: fact.ending, asking: null, log: null };
    case "phase-skipped":
    case "played":
    case "voided":
    case "suit-named":
    case "judged":
    case "dying":
      return state;
  }
}
