import type { Viewer } from "../../../engine/contract.ts";
import { type CardId, faceDown } from "./deck.ts";
import type { CardPlace, Fact, FactOf } from "./facts.ts";
import type { State } from "./state.ts";

function turnedDown(cards: readonly CardId[]): CardId[] {
  return cards.map(() => faceDown);
}

/** Whether this viewer can see what lies there. */
function isOpen(place: CardPlace, viewer: Viewer): boolean {
  return place.zone === "hand" ? place.seat === viewer : place.zone !== "pile";
}

function viewMove(fact: FactOf<"moved">, viewer: Viewer): Fact {
  const { from, to, why } = fact;
  if (why === "show" || isOpen(from, viewer) || isOpen(to, viewer)) return fact;
  return { type: "moved", cards: turnedDown(fact.cards), from, to, why };
}

/** Every kind of fact is named, so that a new one cannot slip out by default. */
export function view(fact: Fact, _state: State, viewer: Viewer): Fact | null {
  if (viewer === "judge") return fact;
  switch (fact.type) {
    case "moved":
      return viewMove(fact, viewer);
    case "answered":
    case "thrown":
      return null;
    case "identified": {
      const known = fact.holdings.filter(
        ({ seat, identity }) => seat === viewer || identity === "lord",
      );
      return { type: "identified", holdings: known };
    }
    case "stacked":
    case "reshuffled":
      return { type: fact.type, cards: turnedDown(fact.cards) };
    case "restacked": {
      const { seat, top, bottom } = fact;
      if (seat === viewer) return fact;
      return { type: "restacked", seat, top: turnedDown(top), bottom: turnedDown(bottom) };
    }

    // These happen in front of the whole table. Who is asked depends on nothing secret.
    case "table-set":
    case "enlisted":
    case "turn-began":
    case "phase-began":
    case "phase-skipped":
    case "asked":
    case "used":
    case "played":
    case "countered":
    case "voided":
    case "invoked":
    case "suit-named":
    case "judged":
    case "damaged":
    case "hp-lost":
    case "healed":
    case "dying":
    case "died":
    case "ended":
      return fact;
  }
}
