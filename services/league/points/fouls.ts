import { costOf, foulsOf } from "../../engine/history/fouls.ts";
import type { MatchRecord } from "../../engine/history/record.ts";
import type { PointsLine } from "./replies.ts";
import type { Scoring, SeatDeed, SeatOutcome } from "./scoring.ts";
import { inThousandths } from "./thousandths.ts";

/** The fouls given at the table. One that disqualifies also meets the game's exclusive rule. */
export function foulDeeds(
  record: Pick<MatchRecord, "fouls" | "steps">,
  { rules }: Pick<Scoring, "rules">,
  outcomes: readonly SeatOutcome[],
): SeatDeed[] {
  const exclusive = rules.find((rule) => rule.exclusive);
  return foulsOf(record).flatMap((given) => {
    const { seat, step, name, dq } = given;
    const won = outcomes.some((outcome) => outcome.seat === seat && outcome.won);
    const foul = { name, points: inThousandths(costOf(given, won)) };
    const deed = { seat, step, rule: "foul", foul };
    return dq && exclusive ? [{ seat, step, rule: exclusive.id }, deed] : [deed];
  });
}

/** Each costs what it was given with: no scheme prices it. */
export function foulLines(deeds: readonly SeatDeed[], seat: number): PointsLine[] {
  return deeds.flatMap(({ seat: fined, step, foul }): PointsLine[] => {
    if (!foul || fined !== seat) return [];
    const { name, points } = foul;
    return [{ seat, column: "foul", source: "foul", step, points, ...(name && { name }) }];
  });
}
