import { type Dice, shuffle } from "../../../engine/dice.ts";
import { cheapest } from "./local-search.ts";
import {
  Counter,
  type DrawHistory,
  type DrawnSitting,
  type Participant,
  partiesOf,
} from "./participants.ts";
import { queueForSeats } from "./queue.ts";

export interface DrawSize {
  readonly tables: number;
  /** At each table. */
  readonly seats: number;
}

type PastTable = readonly (Participant | null)[];

/** Dearer than any number of earlier meetings. */
const teamMates = 1e9;

/** About how many swaps one pass of each search may try, which keeps a large draw quick. */
const effort = 6_000;

function triesFor(items: number): number {
  return Math.max(1, Math.min(20, Math.floor((2 * effort) / items ** 2)));
}

/** For each two players, by their places in the list, what it costs to put them at one table. */
function meetingCosts(players: readonly Participant[], past: readonly PastTable[]): Float64Array[] {
  const costs = players.map(({ team }, one) => {
    const isMate = (other: Participant, place: number): boolean => {
      return team !== null && other.team === team && place !== one;
    };
    return Float64Array.from(players, (other, place) => (isMate(other, place) ? teamMates : 0));
  });
  const places = new Map(players.map(({ player }, place) => [player, place]));
  for (const table of past) {
    const met = table.flatMap((participant) => places.get(participant?.player ?? "") ?? []);
    for (const one of met) {
      const row = costs[one];
      for (const other of met) if (row && other !== one) row[other] = (row[other] ?? 0) + 1;
    }
  }
  return costs;
}

/** Dealt round the tables team by team, so team-mates start as far apart as they can be. */
function intoTables(
  players: Participant[],
  tables: number,
  past: PastTable[],
  dice: Dice,
): Participant[][] {
  const costs = meetingCosts(players, past);
  const start = (): number[] => {
    const parties = [...partiesOf(shuffle(players, dice)).values()];
    return parties.flat().map((participant) => players.indexOf(participant));
  };
  const costAt = (order: readonly number[], place: number): number => {
    const row = costs[order[place] ?? 0];
    let cost = 0;
    for (let other = place % tables; other < order.length; other += tables) {
      cost += row?.[order[other] ?? 0] ?? 0;
    }
    return cost;
  };
  const order = cheapest({ start, costAt }, triesFor(players.length));
  return Array.from({ length: tables }, (_, table) => {
    return order.flatMap((index, place) => (place % tables === table && players[index]) || []);
  });
}

function seatCounts(past: readonly PastTable[]): Counter {
  const counts = new Counter();
  for (const table of past) {
    for (const [place, participant] of table.entries())
      counts.add(`${participant?.player} ${place}`);
  }
  return counts;
}

function intoSeats(table: readonly Participant[], had: Counter, dice: Dice): Participant[] {
  const sitters = table.map((participant) => {
    return {
      participant,
      costs: table.map((_, place) => had.of(`${participant.player} ${place}`)),
    };
  });
  const order = cheapest(
    { start: () => shuffle(sitters, dice), costAt: (now, place) => now[place]?.costs[place] ?? 0 },
    triesFor(table.length),
  );
  return order.map(({ participant }) => participant);
}

/**
 * Seats one game. Team-mates are kept apart; then players meet those they have met least, in the
 * seats they have had least. There must be an entrant for every seat.
 */
export function drawSitting(
  participants: readonly Participant[],
  size: DrawSize,
  history: DrawHistory,
  dice: Dice,
): DrawnSitting {
  const queue = queueForSeats(participants, size.tables, history, dice);
  const players = queue.slice(0, size.tables * size.seats);
  const past = [...history.earlier, ...history.today].flatMap(({ tables }) => tables);
  const had = seatCounts(past);
  const tables = intoTables(players, size.tables, past, dice);
  return {
    tables: tables.map((table) => intoSeats(table, had, dice)),
    bench: queue.slice(players.length),
  };
}
