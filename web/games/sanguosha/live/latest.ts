import type { Seat } from "../../../../services/engine/contract.ts";
import { type CardId, faceDown } from "../../../../services/games/sanguosha/rules/deck.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";

function isAction(fact: Fact): boolean {
  return fact.type === "used" || fact.type === "invoked";
}

/** The latest card or skill of this turn, with all that came of it. */
export function latestFacts(facts: readonly Fact[]): Fact[] {
  const turn = facts.slice(
    Math.max(
      0,
      facts.findLastIndex(({ type }) => type === "turn-began"),
    ),
  );
  const action = turn.findLastIndex(isAction);
  const start = turn.findLastIndex((fact, index) => {
    return index < action && fact.type === "asked" && fact.asking.question.about === "play";
  });
  return turn.slice(start + 1);
}

/** As many as the middle of a phone's table has room for. */
const mostShown = 3;

/** Cards stay in sight for a while after they have left the table. */
export function cardsShownIn(facts: readonly Fact[]): CardId[] {
  const shown = facts.flatMap((fact) => {
    const isShown = fact.type === "moved" && (fact.to.zone === "table" || fact.why === "discard");
    return isShown ? fact.cards.filter((card) => card !== faceDown) : [];
  });
  return [...new Set(shown)].slice(-mostShown);
}

/** Such as `−2 +1`. */
export function hpChangesIn(facts: readonly Fact[]): Partial<Record<Seat, string>> {
  const changes: Partial<Record<Seat, string>> = {};
  for (const fact of facts) {
    if (fact.type !== "damaged" && fact.type !== "hp-lost" && fact.type !== "healed") continue;
    const change = `${fact.type === "healed" ? "+" : "−"}${fact.amount}`;
    changes[fact.seat] = `${changes[fact.seat] ?? ""} ${change}`.trim();
  }
  return changes;
}
