import type { Seat } from "../../../../engine/contract.ts";
import type { Mind } from "../mind.ts";
import { claimedRole } from "../talk.ts";
import { god } from "./god.ts";
import { type Tactics, useSkill } from "./tactics.ts";

function save(mind: Mind, [knifed]: readonly Seat[]): Seat | null {
  return knifed !== undefined && mind.reading.suspicion(knifed) < 0.7 ? knifed : null;
}

/** She waits to be fairly sure, but less so once she may not live to use it. */
function poison(mind: Mind, targets: readonly Seat[]): Seat | null {
  const { state, seat } = mind;
  if (state.round === 1) return null;
  const isKnifed = state.news.some(({ news }) => news.about === "knife" && news.seat === seat);
  const isExposed = claimedRole(state, seat) === state.roles[seat];
  return mind.suspect(targets, isKnifed || isExposed || state.round > 3 ? 0.4 : 0.6);
}

export const witch: Tactics = {
  ...god,
  night: (mind) => useSkill(mind, "antidote", save) ?? useSkill(mind, "poison", poison),
};
