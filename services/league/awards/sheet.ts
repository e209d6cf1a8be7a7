import type { Db } from "../../../db/connection.ts";
import { readEvents } from "../../../db/log/read.ts";
import { type Appraisal, type Award, awards, byAward } from "../../engine/awards/appraisal.ts";
import { barOf } from "../../engine/awards/bars.ts";
import { proposalsOf } from "../../engine/awards/proposals.ts";
import type { MatchRecord } from "../../engine/history/record.ts";
import { serverGame } from "../../games/index.ts";
import { foldLog } from "../../matches/fold.ts";
import { eventOf } from "../../matches/rows.ts";
import { awardWorth, presetLines, sumOf } from "../points/lines.ts";
import { matchPointsOf } from "../points/matches.ts";
import type { MatchPoints, SeatPoints } from "../points/replies.ts";
import { deedsIn } from "../points/scorecards.ts";
import { inPoints, inThousandths } from "../points/thousandths.ts";
import { appraiseByPoints } from "./by-points.ts";
import { lapsedAwards, makeBasis } from "./decision.ts";
import type { AwardSeat, AwardSheet, MatchAwards } from "./replies.ts";
import { readStoredMatch, type StoredMatch } from "./stored.ts";

interface Reading {
  readonly match: StoredMatch;
  readonly record: MatchRecord;
  readonly placed: MatchPoints | null;
}

/** Outside a season, the points that rank the seats are those of the game's first preset. */
function appraisalOf({ match, record, placed }: Reading): Appraisal {
  const { game, seats, winner } = match;
  const { scoring } = serverGame(game);
  if (scoring.appraise && !record.bareResult) return scoring.appraise(record.steps, record.state);
  const lines = placed
    ? placed.seats.flatMap((seat) => seat.lines)
    : presetLines(game, deedsIn(record, match)).map((line) => {
        return { ...line, points: inPoints(line.points) };
      });
  return appraiseByPoints(scoring, seats, winner, lines);
}

/** In the ledger or a results table. A foul in the log has its step. */
function finedOutsideLog(scored: SeatPoints | undefined): number {
  return sumOf(scored?.lines.filter(({ column, step }) => column === "foul" && !step) ?? []);
}

function foulPoints(scored: SeatPoints | undefined): number {
  const lines = scored?.lines.filter(({ column }) => column === "foul") ?? [];
  return inPoints(lines.reduce((sum, { points }) => sum + inThousandths(points), 0));
}

function seatsOf({ match, record, placed }: Reading, appraisal: Appraisal): AwardSeat[] {
  const lapsed = lapsedAwards(match.decision, match.seats);
  const standing = awards.filter((award) => !lapsed.includes(award));
  return match.seats.map(({ survived: _, ...outcome }) => {
    const scored = placed?.seats.find(({ seat }) => seat === outcome.seat);
    const decided = standing.filter((award) => match.decision?.[award] === outcome.seat);
    const worth = (award: Award): number => {
      return scored && match.scheme
        ? inPoints(awardWorth(match.game, match.scheme, scored, award))
        : 0;
    };
    return {
      ...outcome,
      player: scored ? scored.player : outcome.player,
      team: scored?.team ?? null,
      points: scored?.points ?? null,
      awards: placed ? (scored?.awards ?? []) : decided,
      awardPoints: byAward(worth),
      fouls: foulPoints(scored),
      bar: barOf(record, appraisal, outcome, finedOutsideLog(scored)),
    };
  });
}

/** Undefined if no judge has said anything of it. One from before the match joined its season is kept. */
function chosenSeat(
  { match, placed }: Reading,
  seats: readonly AwardSeat[],
  award: Award,
): number | null | undefined {
  const holder = seats.find((seat) => seat.awards.includes(award));
  if (holder) return holder.seat;
  const isRuled = placed?.entries.some(
    ({ subject, withdrawal }) => subject === award && !withdrawal,
  );
  return isRuled || placed?.status === "confirmed" ? null : match.decision?.[award];
}

function statusOf({ match: { decision }, placed }: Reading, basis: string): AwardSheet["status"] {
  if (placed ? placed.status !== "confirmed" : !decision) return "draft";
  return decision && decision.basis !== basis ? "outdated" : "confirmed";
}

export function sheetOf(reading: Reading): AwardSheet {
  const { match, record, placed } = reading;
  const { season, stage, decision, day } = match;
  const appraisal = appraisalOf(reading);
  const seats = seatsOf(reading, appraisal);
  const barred = seats.filter(({ bar }) => bar).map(({ seat }) => seat);
  const basis = makeBasis(record.promptId, seats, barred);
  const proposals = proposalsOf(appraisal, barred);

  /** After a change, a choice holds only for a seat that is still in the running. */
  function choiceOf(award: Award): { seat: number | null } | null {
    const seat = chosenSeat(reading, seats, award);
    if (seat === undefined) return null;
    if (!decision || decision.basis === basis) return { seat };
    const isRunning = seat !== null && appraisal.contests[award]?.seats.includes(seat);
    return isRunning && (award === "scapegoat" || !barred.includes(seat)) ? { seat } : null;
  }

  return {
    basis,
    decision: decision?.id ?? null,
    status: statusOf(reading, basis),
    day,
    place: season && placed && { season, stage, label: placed.label, leftOut: placed.leftOut },
    measure: appraisal.measure,
    merits: appraisal.merits,
    seats,
    awards: byAward((award) => ({ choice: choiceOf(award), proposal: proposals[award] })),
  };
}

export interface ReadSheet {
  readonly sheet: AwardSheet;
  /** Of the log that it was read from. */
  readonly length: number;
  readonly lapsed: readonly Award[];
}

export async function readSheet(db: Db, clubId: string, id: string): Promise<ReadSheet | null> {
  const match = await readStoredMatch(db, clubId, id);
  if (!match.playable) return null;
  const { game } = serverGame(match.game).scoring;
  const record = await foldLog(game, (await readEvents(db, [id])).map(eventOf));
  // An undo may have opened it again meanwhile.
  if (!record.bareResult && !game.outline(record.state).over) return null;
  const { placed } = await matchPointsOf(db, clubId, id);
  const lapsed = lapsedAwards(match.decision, match.seats);
  return { sheet: sheetOf({ match, record, placed }), length: record.length, lapsed };
}

/** Each seat's points and merits, and who has or should have each award. */
export async function matchAwardsOf(db: Db, clubId: string, id: string): Promise<MatchAwards> {
  return { sheet: (await readSheet(db, clubId, id))?.sheet ?? null };
}
