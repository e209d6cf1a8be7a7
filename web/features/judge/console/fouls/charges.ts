import type { Seat } from "../../../../../services/engine/contract.ts";
import {
  type Charge,
  foulsOf,
  type GivenFoul,
  mostFoulCost,
} from "../../../../../services/engine/history/fouls.ts";
import type { MatchRecord } from "../../../../../services/engine/history/record.ts";
import type { ListedFoul } from "../../../../../services/league/regulations/replies.ts";

/** What a league's list lets the judge charge this seat with now, the mildest first. */
export function chargesFor(
  seat: Seat,
  list: readonly ListedFoul[],
  given: readonly Charge[],
): Charge[] {
  const charges = list.flatMap(({ dq, outside, ...listed }): Charge[] => {
    if (outside) return [];
    const fine = { seat, ...listed };
    const disqualification = { ...fine, dq: true } as const;
    const again = given.some((foul) => foul.seat === seat && foul.name?.zh === listed.name.zh);
    if (dq === "always" || (dq === "second" && again)) return [disqualification];
    return dq === "optional" ? [fine, disqualification] : [fine];
  });
  const weight = ({ points, ifLost = points, dq }: Charge): number => {
    return dq ? Number.MAX_VALUE : -points - ifLost / 1000;
  };
  return charges.sort((one, other) => weight(one) - weight(other));
}

/** The latest foul, while the match has not moved on since. */
export function freshFoul(record: MatchRecord): GivenFoul | undefined {
  return foulsOf(record).findLast(({ prompt }) => prompt === record.promptId);
}

/** For an amount as it is typed, without its minus. */
export function isFoulCost(cost: number): boolean {
  return cost <= mostFoulCost && Number(cost.toFixed(3)) === cost;
}
