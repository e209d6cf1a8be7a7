import type { Seat } from "../../../../services/engine/contract.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";

/** With physical cards, each of the dead bears its place in the order of deaths. */
export function deathMarks({ physical, deaths }: State): Partial<Record<Seat, string>> {
  return physical
    ? Object.fromEntries(deaths.map(({ seat }, order) => [seat, `#${order + 1}`]))
    : {};
}
