import { type Dice, seededDice, shuffle } from "../../services/engine/dice.ts";
import { type DrawSize, drawSitting } from "../../services/league/match-days/draw/draw.ts";
import type {
  DrawHistory,
  DrawnSitting,
  Participant,
} from "../../services/league/match-days/draw/participants.ts";

export type Seater = (
  entrants: Participant[],
  size: DrawSize,
  history: DrawHistory,
  dice: Dice,
) => DrawnSitting;

export const evenly: Seater = drawSitting;

export const atRandom: Seater = (entrants, { tables, seats }, _history, dice) => {
  const order = shuffle(entrants, dice);
  return {
    tables: Array.from({ length: tables }, (_, n) => order.slice(n * seats, (n + 1) * seats)),
    bench: order.slice(tables * seats),
  };
};

/** Teams of these sizes. A size of 0 is one player with no team. */
export function entrantsOf(sizes: readonly number[]): Participant[] {
  return sizes.flatMap((size, team): Participant[] => {
    if (size === 0) return [{ player: `lone ${team}`, team: null }];
    return Array.from({ length: size }, (_, n) => ({
      player: `${team}.${n}`,
      team: `team ${team}`,
    }));
  });
}

export interface League extends DrawSize {
  readonly entrants: Participant[];
  readonly days: number;
  readonly gamesADay: number;
}

export function seatSeason(league: League, seater: Seater, seed: number): DrawnSitting[] {
  const dice = seededDice(seed);
  const earlier: DrawnSitting[] = [];
  for (let day = 0; day < league.days; day++) {
    const today: DrawnSitting[] = [];
    while (today.length < league.gamesADay) {
      today.push(seater(league.entrants, league, { today, earlier }, dice));
    }
    earlier.push(...today);
  }
  return earlier;
}

const areMates = (one: Participant, other: Participant) =>
  one.team !== null && one.team === other.team;
const rangeOf = (counts: number[]) => Math.max(...counts) - Math.min(...counts);
const meanOf = (counts: number[]) => counts.reduce((sum, n) => sum + n, 0) / counts.length;

function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((one, n) => items.slice(n + 1).map((other): [Item, Item] => [one, other]));
}

export function matesTogether(tables: DrawnSitting["tables"]): number {
  return tables.flatMap(pairsOf).filter((pair) => areMates(...pair)).length;
}

/** How uneven a season was. Each but the first is the gap between the most and the least. */
export function unevenness({ entrants, seats }: League, season: readonly DrawnSitting[]) {
  const tables = season.flatMap((sitting) => sitting.tables);
  const count = (wanted: (table: readonly Participant[]) => boolean) =>
    tables.filter(wanted).length;
  const seatGapOf = (entrant: Participant) => {
    return rangeOf(Array.from({ length: seats }, (_, n) => count((table) => table[n] === entrant)));
  };
  const rivals = pairsOf(entrants).filter((pair) => !areMates(...pair));
  return {
    mates: matesTogether(tables),
    games: rangeOf(entrants.map((entrant) => count((table) => table.includes(entrant)))),
    seats: meanOf(entrants.map(seatGapOf)),
    meetings: rangeOf(rivals.map((pair) => count((table) => pair.every((e) => table.includes(e))))),
  };
}
