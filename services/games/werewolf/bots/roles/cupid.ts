import type { Seat } from "../../../../engine/contract.ts";
import { lastNamed } from "../../rules/skills/uses.ts";
import type { State } from "../../rules/state.ts";
import { companyAt } from "../company.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** Cupid knows both lovers, and each lover knows only the other. */
function loversKnown(state: State): readonly Seat[] {
  const linked = lastNamed(state, "lovers");
  return linked.length > 0 ? linked : companyAt(state, "cupid");
}

export const cupid: RoleTactics = {
  role: "cupid",
  spares: loversKnown,
  /** Once it takes just one of the lovers for a wolf. */
  setsApart(bot) {
    const known = loversKnown(bot.state);
    if (known.length === 0) return false;
    const lovers = known.length > 1 ? known : [...known, bot.seat];
    return lovers.filter((seat) => bot.beliefs.suspicion(seat) > 0.6).length === 1;
  },
};
