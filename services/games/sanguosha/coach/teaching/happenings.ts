import type { Seat } from "../../../../engine/contract.ts";
import type { Happening } from "../../../../engine/teaching/teaching.ts";
import { ruleOf } from "../../packs/standard/cards/index.ts";
import type { Fact } from "../../rules/facts.ts";
import { playerAt } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";

/** One for each target, or one with none. */
function aimed(kind: string, seat: Seat, targets: readonly Seat[], what?: string): Happening[] {
  const each = targets.length > 0 ? targets : [null];
  return each.map((on) => ({ kind, by: [seat], on, what }));
}

export function happenings(fact: Fact, before: State): Happening[] {
  switch (fact.type) {
    case "used": {
      const { kind } = ruleOf(fact.name);
      if (fact.name === "slash") return aimed("slash", fact.seat, fact.targets);
      if ((kind !== "trick" && kind !== "delayed") || fact.name === "cancel-all") return [];
      // A trick that falls on the whole table is one moment, aimed at nobody.
      const isAimed = ruleOf(fact.name).targetsOf === undefined;
      return aimed("trick", fact.seat, isAimed ? fact.targets.slice(0, 1) : [], fact.name);
    }
    case "invoked":
      return aimed("skill", fact.seat, fact.targets, fact.skill);
    case "countered":
      return aimed("cancel", fact.seat, [fact.target], fact.trick);
    case "damaged": {
      const by = fact.source === null ? [] : [fact.source];
      return [{ kind: "damage", by, on: fact.seat, what: fact.cause }];
    }
    case "healed": {
      const wasDying = playerAt(before, fact.seat).hp <= 0;
      return wasDying ? [{ kind: "rescue", by: [fact.by], on: fact.seat }] : [];
    }
    case "dying":
      return [{ kind: "dying", by: [], on: fact.seat }];
    case "died": {
      const death = { kind: "death", by: [], on: fact.seat };
      return fact.killer === null
        ? [death]
        : [death, { ...death, kind: "kill", by: [fact.killer] }];
    }
    default:
      return [];
  }
}
