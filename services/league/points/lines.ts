import { serverGame } from "../../games/index.ts";
import { lapsedAwards } from "../awards/decision.ts";
import type { GivenPoints } from "../seasons/placing.ts";
import { type Award, awards, columns } from "./constants.ts";
import { foulLines } from "./fouls.ts";
import type { PointsLine, SeatPoints } from "./replies.ts";
import type { Scheme } from "./scheme.ts";
import type { Scorecard, ScorecardSeat } from "./scorecards.ts";
import type { SeatDeed } from "./scoring.ts";
import { inThousandths, type Thousandths } from "./thousandths.ts";

// From a match's scorecard to its lines. Here, and as they are stored, their points are thousandths.

export function sumOf(parts: readonly { readonly points: number }[]): number {
  return parts.reduce((sum, { points }) => sum + points, 0);
}

function givenLines(seat: number, given: GivenPoints): PointsLine[] {
  const lines = columns.map((column): PointsLine => {
    return { seat, column, source: "given", points: given[column] ?? 0 };
  });
  const points = given.total === undefined ? 0 : given.total - sumOf(lines);
  const remainder: PointsLine = { seat, column: "special", source: "remainder", points };
  return [...lines, remainder].filter((line) => line.points !== 0);
}

function ruleLines(
  { game, deeds }: Pick<Scorecard, "game" | "deeds">,
  seat: number,
  { prices }: Scheme,
): PointsLine[] {
  const own = deeds.filter((deed) => deed.seat === seat);
  return serverGame(game).scoring.rules.flatMap(({ id, column }) => {
    const price = prices[id];
    if (!price?.points) return [];
    const counted = own.filter(({ rule }) => rule === id).slice(0, price.most ?? undefined);
    const points = inThousandths(price.points);
    return counted.map(({ rule, ...deed }) => ({
      ...deed,
      column,
      source: "rule",
      subject: rule,
      points,
    }));
  });
}

/** What the deeds would score by the game's first preset. */
export function presetLines(game: string, deeds: readonly SeatDeed[]): PointsLine[] {
  const [{ scheme }] = serverGame(game).scoring.presets;
  return [...new Set(deeds.map(({ seat }) => seat))].flatMap((seat) => {
    return [...ruleLines({ game, deeds }, seat, scheme), ...foulLines(deeds, seat)];
  });
}

/** The line that is all that a seat scores, if it has one. */
function exclusiveAmong(lines: readonly PointsLine[], game: string): PointsLine | undefined {
  const { rules } = serverGame(game).scoring;
  return lines.find(({ subject }) =>
    rules.some(({ id, exclusive }) => exclusive && id === subject),
  );
}

/** The ledger's latest word on an award stands in for a results table's, whose points include it already. */
function awardLines(card: Scorecard, own: ScorecardSeat, scheme: Scheme): PointsLine[] {
  const { rulings, decision } = card;
  const { seat } = own;
  const lapsed = lapsedAwards(decision, [own]);
  return awards.flatMap((award) => {
    const ruling = rulings.findLast(({ kind, subject }) => kind === "award" && subject === award);
    if (!(ruling ? ruling.seat === seat : own.awards?.includes(award))) return [];
    if (ruling && lapsed.includes(award)) return [];
    const points = own.given ? 0 : inThousandths(scheme.awards[award]);
    return [
      { seat, column: "special", source: "award", subject: award, points, entry: ruling?.id },
    ];
  });
}

/** An organiser's stand-in (NPC) keeps half of each gain, and all of each loss. */
function standInLines(seat: number, lines: readonly PointsLine[]): PointsLine[] {
  const points = -Math.floor(sumOf(lines.filter((line) => line.points > 0)) / 2);
  if (points === 0) return [];
  const name = { zh: "NPC 得分减半", en: "A stand-in earns half" };
  return [{ seat, column: "special", source: "adjustment", subject: "stand-in", name, points }];
}

/** What an award adds to the points of a seat that has been scored. */
export function awardWorth(
  game: string,
  scheme: Scheme,
  seat: SeatPoints,
  award: Award,
): Thousandths {
  if (seat.given || exclusiveAmong(seat.lines, game)) return 0;
  const points = inThousandths(scheme.awards[award]);
  return seat.standIn && points > 0 ? Math.ceil(points / 2) : points;
}

export interface SeatScore extends ScorecardSeat {
  readonly points: Thousandths;
  readonly awarded: Readonly<Record<Award, boolean>>;
  readonly lines: readonly PointsLine[];
}

function scoreOf(card: Scorecard, own: ScorecardSeat, scheme: Scheme): SeatScore {
  const { seat, given } = own;
  const earned = given ? givenLines(seat, given) : ruleLines(card, seat, scheme);
  const ofAwards = awardLines(card, own, scheme);
  // A results table's points hold its fouls already.
  const ofFouls = given ? [] : foulLines(card.deeds, seat);
  // Awards and fouls then stay in sight, worth nothing. An adjustment or an override still holds.
  const sole = exclusiveAmong(earned, card.game);
  const lines = sole
    ? [sole, ...[...ofFouls, ...ofAwards].map((line) => ({ ...line, points: 0 }))]
    : [...earned, ...ofFouls, ...ofAwards];
  if (own.standIn && !given) lines.push(...standInLines(seat, lines));
  for (const ruling of card.rulings) {
    if (ruling.kind === "award" || ruling.seat !== seat) continue;
    const { kind: source, subject: column, id: entry } = ruling;
    const replaced = source === "override" ? lines.filter((line) => line.column === column) : [];
    const points = sole && source === "foul" ? 0 : ruling.points - sumOf(replaced);
    lines.push({ seat, column, source, entry, points });
  }
  const has = (award: Award): boolean => ofAwards.some(({ subject }) => subject === award);
  const awarded = { mvp: has("mvp"), svp: has("svp"), scapegoat: has("scapegoat") };
  return { ...own, lines, awarded, points: sumOf(lines) };
}

export function scoresOf(card: Scorecard, scheme: Scheme = card.scheme): SeatScore[] {
  return card.seats.map((seat) => scoreOf(card, seat, scheme));
}
