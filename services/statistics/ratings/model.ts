import { rate } from "openskill";
import { allSides, keyOf, type RatedMatch, type RatedSeat, type Strengths } from "./strength.ts";

// The arithmetic of ratings, with no database. docs/dev/statistics.md gives the reasons.

/** How far each is thought to be from the average, before any match. */
const spreads = { player: 100, club: 250, board: 150 };

// Luck weighs far more in these games than OpenSkill's defaults assume, hence the large beta.
// A gamma of 1 lets sigma shrink as the evidence warrants, so that it can be shown as an interval.
const options = { beta: 250, tau: 2, gamma: () => 1 };

interface Member {
  /** Null for a seat with no name, which plays as a newcomer and is forgotten. */
  readonly key: string | null;
  readonly mu: number;
  readonly sigma: number;
}

/** Those who won or lost together. */
function teamsOf({ seats }: RatedMatch, won: boolean): RatedSeat[][] {
  const own = seats.filter((seat) => seat.won === won);
  const sides = [...new Set(own.map(({ side }) => side))];
  return sides.map((side) => own.filter((seat) => seat.side === side));
}

/** A draw, or a win by some third party, says nothing of the sides. */
function isRated(match: RatedMatch): boolean {
  const [winners, ...others] = teamsOf(match, true);
  return winners?.[0]?.side === match.winner && others.length === 0;
}

/** The winners beat each other team in turn. The losers are not compared with each other. */
function rateTrack(match: RatedMatch, strengths: Strengths, bySide: boolean): Member[] {
  const latest = new Map<string | null, Member>();
  const member = (key: string | null, spread: number): Member => {
    const known = key === null ? undefined : (latest.get(key) ?? strengths.get(key));
    return { key, mu: known?.mu ?? 0, sigma: known?.sigma ?? spread };
  };
  const lineUp = (team: readonly RatedSeat[], rivals: readonly RatedSeat[]): Member[] => {
    const side = team[0]?.side;
    const players = team.map((seat) => {
      return member(
        seat.player && keyOf(seat.player, bySide ? seat.side : allSides),
        spreads.player,
      );
    });
    // Two Usurpers have the same edge.
    if (side === rivals[0]?.side) return players;
    const edge = `${bySide ? "side" : allSides}:${side}`;
    return [
      ...players,
      member(keyOf(match.club, edge), spreads.club),
      member(keyOf(match.board, edge), spreads.board),
    ];
  };

  const [winners = []] = teamsOf(match, true);
  for (const losers of teamsOf(match, false)) {
    const teams = [lineUp(winners, losers), lineUp(losers, winners)];
    const after = rate(teams, options).flat();
    for (const [index, before] of teams.flat().entries()) {
      latest.set(before.key, { ...before, ...after[index] });
    }
  }
  return [...latest.values()];
}

/** Short to store, and the same number when read back. */
function rounded(points: number): number {
  return Math.round(points * 1_000) / 1_000 + 0;
}

/** The strengths that this match moves, as they are after it. */
export function rateMatch(match: RatedMatch, strengths: Strengths): Strengths {
  const moved: Strengths = new Map();
  if (!isRated(match)) return moved;
  for (const bySide of [false, true]) {
    for (const { key, mu, sigma } of rateTrack(match, strengths, bySide)) {
      if (key === null) continue;
      const matches = (strengths.get(key)?.matches ?? 0) + 1;
      moved.set(key, { mu: rounded(mu), sigma: rounded(sigma), matches });
    }
  }
  return moved;
}
