import { evolve } from "../../../../services/games/werewolf/rules/evolve.ts";
import { initialState } from "../../../../services/games/werewolf/rules/state.ts";
import type { Match } from "./match.ts";

/** The match's latest dawn, with the state just before it. */
export function lastDawn({ steps }: Match) {
  const facts = steps.flatMap((step) => step.facts);
  const dawn = facts.findLast((fact) => fact.type === "day-broke");
  if (!dawn) throw new Error("No day has broken.");
  return { dawn, before: facts.slice(0, facts.indexOf(dawn)).reduce(evolve, initialState) };
}
