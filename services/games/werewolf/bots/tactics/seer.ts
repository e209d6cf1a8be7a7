import type { Seat } from "../../../../engine/contract.ts";
import type { Claim } from "../../rules/state.ts";
import { deathOf } from "../../rules/table.ts";
import type { Mind } from "../mind.ts";
import { announcePlan, callTarget } from "../remarks.ts";
import { claimsBy, plannedCheck, type Report } from "../talk.ts";
import { showCard } from "./god.ts";
import { type Tactics, useSkill } from "./tactics.ts";
import { villager } from "./villager.ts";

function checksOf({ state }: Mind): Report[] {
  return state.acts.flatMap(({ target, finding }) => (finding ? { target, finding } : []));
}

/** The seat whose check would tell the most. */
export function mostInDoubt(mind: Mind, seats: readonly Seat[]): Seat | null {
  return mind.best(seats, (seat) => -Math.abs(mind.reading.suspicion(seat) - 0.5));
}

/** He keeps to his plan, or the badge would tell a lie. */
function checkTarget(mind: Mind, targets: readonly Seat[]): Seat | null {
  const planned = plannedCheck(mind.state, mind.seat, mind.state.round);
  return planned !== undefined && targets.includes(planned) ? planned : mostInDoubt(mind, targets);
}

function report(mind: Mind): Claim | null {
  const { state, seat } = mind;
  const said = claimsBy(state, seat, "check");
  const unsaid = checksOf(mind).find(({ target, finding }) => {
    return said.findLast((claim) => claim.target === target)?.finding !== finding;
  });
  return unsaid ? { kind: "check", seat, ...unsaid } : null;
}

/** To his latest good check. So if that is not the seat he planned, the table knows it for a wolf. */
function heir(mind: Mind, heirs: readonly Seat[]): Seat | null {
  const checks = checksOf(mind).filter(({ target }) => heirs.includes(target));
  const good = checks.findLast(({ finding }) => finding === "good");
  if (good) return good.target;
  const diedAtNight = deathOf(mind.state, mind.seat)?.time === "night";
  return diedAtNight ? null : mind.trusted(heirs);
}

export const seer: Tactics = {
  ...villager,
  night: (mind) => useSkill(mind, "check", checkTarget) ?? useSkill(mind, "commune", checkTarget),
  stands: () => true,
  withdraws: () => false,
  claim(mind) {
    const news = showCard(mind) ?? report(mind);
    return news ?? announcePlan(mind, mostInDoubt) ?? callTarget(mind, villager.exile);
  },
  heir,
};
