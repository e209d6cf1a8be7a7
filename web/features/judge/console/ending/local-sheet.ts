import { type Appraisal, byAward } from "../../../../../services/engine/awards/appraisal.ts";
import { barOf } from "../../../../../services/engine/awards/bars.ts";
import { proposalsOf } from "../../../../../services/engine/awards/proposals.ts";
import type { Result } from "../../../../../services/engine/contract.ts";
import type { AwardSeat, AwardSheet } from "../../../../../services/league/awards/replies.ts";
import { lineupOf } from "../../seating/lineup.ts";
import type { Judge } from "../judge.ts";

const unappraised: Appraisal = {
  measure: null,
  merits: [],
  disqualified: [],
  contests: byAward(() => null),
};

/** What the console knows by itself, until the server has the end: all but the points. */
export function localSheet(
  { record, names }: Pick<Judge, "record" | "names">,
  result: Result,
  appraisal: Appraisal = unappraised,
): AwardSheet {
  const lineup = lineupOf(result.seats.length, record.players, names);
  const seats = result.seats.map(({ seat, role, side, won }): AwardSeat => {
    const unscored = { team: null, points: null, awards: [], awardPoints: byAward(() => 0) };
    const bar = barOf(record, appraisal, { seat, won });
    return { seat, role, side, won, player: lineup[seat - 1] ?? null, bar, fouls: 0, ...unscored };
  });
  const barred = seats.filter(({ bar }) => bar).map(({ seat }) => seat);
  const proposals = proposalsOf(appraisal, barred);
  return {
    basis: record.promptId,
    decision: null,
    status: "draft",
    day: record.playedOn ?? "",
    place: null,
    measure: appraisal.measure,
    merits: appraisal.merits,
    seats,
    awards: byAward((award) => ({ choice: null, proposal: proposals[award] })),
  };
}
