import type { Seat } from "../../../../services/engine/contract.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";

export interface Arrow {
  readonly from: Seat;
  readonly to: Seat;
  readonly kind: "use" | "harm" | "help";
  /** The card or skill that it is labelled with. */
  readonly what: string | null;
}

function arrowsIn(fact: Fact): Arrow[] {
  switch (fact.type) {
    case "used": {
      const kind = fact.name === "peach" ? "help" : "use";
      return fact.targets.map((to) => ({ from: fact.seat, to, kind, what: fact.name }));
    }
    case "invoked":
      return fact.targets.map((to) => ({ from: fact.seat, to, kind: "use", what: fact.skill }));
    case "countered":
      return [{ from: fact.seat, to: fact.target, kind: "use", what: "cancel-all" }];
    case "damaged":
      return [{ from: fact.source ?? fact.seat, to: fact.seat, kind: "harm", what: fact.cause }];
    case "healed":
      return [{ from: fact.by, to: fact.seat, kind: "help", what: fact.cause }];
    case "died":
      return [{ from: fact.killer ?? fact.seat, to: fact.seat, kind: "harm", what: null }];
    default:
      return [];
  }
}

/** Who does what to whom in these facts. Of several between the same two, the last is kept. */
export function arrowsOf(facts: readonly Fact[]): Arrow[] {
  const between = new Map<string, Arrow>();
  for (const arrow of facts.flatMap(arrowsIn)) {
    const key = `${arrow.from} ${arrow.to}`;
    const what = arrow.what ?? between.get(key)?.what ?? null;
    if (arrow.from !== arrow.to) between.set(key, { ...arrow, what });
  }
  return [...between.values()];
}
