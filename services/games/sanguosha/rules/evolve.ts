import type { Seat } from "../../../engine/contract.ts";
import { seatsUpTo } from "../../../engine/contract.ts";
import { type CardId, cardOf, faceDown } from "./deck.ts";
import { draftOf, draftPlayer, type Mutable } from "./draft.ts";
import type { Fact, FactOf, Holding } from "./facts.ts";
import type { Deed, PlayerState, State } from "./state.ts";

/** When a card leaves a hand unseen, nobody can be sure any more of those seen to enter it. */
function handLess(hand: readonly CardId[], cards: readonly CardId[]): CardId[] {
  if (cards[0] === faceDown) return hand.slice(cards.length).fill(faceDown);
  const left = hand.slice();
  for (const card of cards) left.splice(left.indexOf(left.includes(card) ? card : faceDown), 1);
  return left;
}

function take(draft: Mutable<State>, { from, cards }: FactOf<"moved">): void {
  const stays = (card: CardId): boolean => !cards.includes(card);
  if ("seat" in from) {
    const player = draftPlayer(draft, from.seat);
    if (from.zone === "hand") player.hand = handLess(player.hand, cards);
    else if (from.zone === "equipment") player.equipment = player.equipment.filter(stays);
    else player.judgement = player.judgement.filter(({ card }) => stays(card));
  } else if (from.zone === "pile") draft.pile = draft.pile.slice(cards.length);
  else if (from.zone === "table") draft.table = draft.table.filter(stays);
  else draft.discard = draft.discard.filter(stays);
}

function put(draft: Mutable<State>, { to, cards, as }: FactOf<"moved">): void {
  if ("seat" in to) {
    const player = draftPlayer(draft, to.seat);
    if (to.zone === "hand") player.hand = player.hand.concat(cards);
    else if (to.zone === "equipment") player.equipment = player.equipment.concat(cards);
    else {
      const placed = cards.map((card) => ({ card, as: as ?? cardOf(card).name }));
      player.judgement = player.judgement.concat(placed);
    }
  } else if (to.zone === "pile") draft.pile = cards.concat(draft.pile);
  else if (to.zone === "table") draft.table = draft.table.concat(cards);
  else draft.discard = draft.discard.concat(cards);
}

function move(draft: Mutable<State>, fact: FactOf<"moved">): void {
  take(draft, fact);
  put(draft, fact);
}

function newPlayer(seat: Seat): PlayerState {
  const zones = { hand: [], equipment: [], judgement: [] };
  return { seat, identity: null, general: null, hp: 0, maxHp: 0, alive: true, ...zones };
}

/** From here on, answers and throws are noted against this state. */
function checkpoint(draft: Mutable<State>): void {
  draft.log = null;
  draft.log = { from: draftOf(draft), answers: [], throws: [] };
}

function identify(draft: Mutable<State>, holdings: readonly Holding[]): void {
  for (const { seat, identity } of holdings) draftPlayer(draft, seat).identity = identity;
}

function noteDeed(draft: Mutable<State>, deed: Deed): void {
  if (deed.on !== deed.by) draft.deeds = draft.deeds.concat([deed]);
}

function heal(draft: Mutable<State>, { seat, amount, by, cause }: FactOf<"healed">): void {
  const player = draftPlayer(draft, seat);
  noteDeed(draft, { kind: player.hp <= 0 ? "rescue" : "heal", by, on: seat, what: cause, amount });
  player.hp += amount;
}

function bury(draft: Mutable<State>, { seat, identity, killer }: FactOf<"died">): void {
  Object.assign(draftPlayer(draft, seat), { identity, alive: false });
  draft.deaths = [...draft.deaths, { seat, killer, round: draft.round }];
}

/** Every kind of fact is named, so that a new one cannot be passed over. */
export function evolve(state: State, fact: Fact): State {
  const { log, pile } = state;
  const draft = draftOf(state);
  switch (fact.type) {
    case "moved":
      move(draft, fact);
      return draft;
    case "asked":
      draft.asking = fact.asking;
      return draft;
    case "answered":
      draft.log = log && {
        from: log.from,
        answers: [...log.answers, fact.answers],
        throws: log.throws,
      };
      return draft;
    case "thrown":
      draft.log = log && {
        from: log.from,
        answers: log.answers,
        throws: log.throws.concat(fact.throws),
      };
      return draft;
    case "phase-began":
      draft.phase = fact.phase;
      return draft;
    case "turn-began":
      draft.turn = fact.seat;
      draft.round = fact.round;
      draft.phase = fact.phase;
      checkpoint(draft);
      return draft;
    case "used":
      for (const on of fact.targets)
        noteDeed(draft, { kind: "use", by: fact.seat, on, what: fact.name, amount: 1 });
      return draft;
    case "invoked":
      for (const on of fact.targets)
        noteDeed(draft, { kind: "skill", by: fact.seat, on, what: fact.skill, amount: 1 });
      return draft;
    case "countered": {
      const kind = fact.restores ? "restore" : "cancel";
      noteDeed(draft, { kind, by: fact.seat, on: fact.target, what: fact.trick, amount: 1 });
      return draft;
    }
    case "damaged": {
      const { seat, amount, source, cause } = fact;
      draftPlayer(draft, seat).hp -= amount;
      noteDeed(draft, { kind: "damage", by: source, on: seat, what: cause, amount });
      return draft;
    }
    case "hp-lost":
      draftPlayer(draft, fact.seat).hp -= fact.amount;
      return draft;
    case "healed":
      heal(draft, fact);
      return draft;
    case "died":
      bury(draft, fact);
      return draft;
    case "table-set":
      draft.players = seatsUpTo(fact.seats).map((seat) => newPlayer(seat));
      draft.options = fact.options;
      draft.physical = fact.physical;
      checkpoint(draft);
      return draft;
    case "identified":
      identify(draft, fact.holdings);
      return draft;
    case "enlisted":
      for (const general of fact.generals) Object.assign(draftPlayer(draft, general.seat), general);
      return draft;
    case "stacked":
      draft.pile = fact.cards;
      return draft;
    case "reshuffled":
      draft.pile = pile.concat(fact.cards);
      draft.discard = [];
      draft.reshuffles++;
      return draft;
    case "restacked":
      draft.pile = fact.top.concat(pile.slice(fact.top.length + fact.bottom.length), fact.bottom);
      return draft;
    case "ended":
      identify(draft, fact.holdings);
      draft.ending = fact.ending;
      draft.asking = null;
      draft.log = null;
      return draft;
    case "phase-skipped":
    case "played":
    case "voided":
    case "suit-named":
    case "judged":
    case "dying":
      return state;
  }
}
