import type { Appraisal, Contest, Merit } from "../../engine/awards/appraisal.ts";
import type { Wording } from "../../engine/wording.ts";
import type { PointsColumn } from "../points/constants.ts";
import type { PointsLine } from "../points/replies.ts";
import type { Scoring, SeatOutcome } from "../points/scoring.ts";

const columnNames: Readonly<Record<PointsColumn, Wording>> = {
  result: { zh: "胜负分", en: "result points" },
  vote: { zh: "投票分", en: "vote points" },
  behaviour: { zh: "行为分", en: "behaviour points" },
  special: { zh: "特殊分", en: "special points" },
  foul: { zh: "违规", en: "a foul" },
};

function meritOf({ rules }: Scoring, line: PointsLine): Merit {
  const { seat, points: worth, step, round, target } = line;
  const rule = rules.find(({ id }) => id === line.subject);
  const { zh, en } = line.name ?? rule?.name ?? columnNames[line.column];
  const reason = target ? { zh: `${zh}${target}号`, en: `${en} (seat ${target})` } : { zh, en };
  return { seat, worth, reason, step, round };
}

/** For a game with no measure of its own, and a match with no steps. The lines are in points. */
export function appraiseByPoints(
  scoring: Scoring,
  outcomes: readonly SeatOutcome[],
  winner: string | null,
  all: readonly PointsLine[],
): Appraisal {
  // What a loss costs is nobody's error.
  const lines = all.filter(({ source, subject, column, points }) => {
    const isPlay = source !== "award" && subject !== "stand-in";
    return isPlay && (column === "result" ? points > 0 : points !== 0);
  });
  /** Where nobody has scored beyond the result, there is nothing to propose by. */
  function contestOf(among: readonly SeatOutcome[], sign: 1 | -1): Contest | null {
    const seats = among.map(({ seat }) => seat);
    const tells = lines.some(({ seat, column, points }) => {
      return seats.includes(seat) && column !== "result" && points * sign > 0;
    });
    return tells ? { seats, tieBreaks: [] } : null;
  }
  const winners = outcomes.filter(({ won }) => won);
  const losers = outcomes.filter(({ won }) => !won);
  const blamed = losers.filter((outcome) => scoring.mayBeBlamed?.(outcome, winner) ?? true);
  const isExclusive = ({ subject }: PointsLine): boolean => {
    return scoring.rules.some(({ id, exclusive }) => exclusive && id === subject);
  };
  return {
    measure: null,
    merits: lines.map((line) => meritOf(scoring, line)),
    disqualified: lines.filter(isExclusive).map(({ seat }) => seat),
    contests: {
      mvp: contestOf(winners, 1),
      svp: contestOf(losers, 1),
      scapegoat: contestOf(blamed, -1),
    },
  };
}
