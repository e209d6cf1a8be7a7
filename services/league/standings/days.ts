import type { Thousandths } from "../points/thousandths.ts";
import type { DatedSubtotal, Subtotal } from "./subtotals.ts";

export const dayLength = 86_400_000;

/** How many of the best days a tie-break compares. */
const daysCompared = 3;

/** By the day, counted from 1970. */
export function gainsIn(
  subtotals: readonly (Subtotal | DatedSubtotal)[],
): Map<number, Thousandths> {
  const byDay = new Map<number, Thousandths>();
  const add = (day: number, points: Thousandths): void => {
    byDay.set(day, (byDay.get(day) ?? 0) + points);
  };
  for (const subtotal of subtotals) {
    if (!("days" in subtotal)) {
      add(Date.parse(subtotal.day) / dayLength, subtotal.points);
      continue;
    }
    const gains = subtotal.gains.split(" ");
    for (const [seat, day] of subtotal.days.split(" ").entries())
      add(Number(day), Number(gains[seat]));
  }
  return byDay;
}

/** The most that one player scored in one day's matches, the next most, and so on. */
export function bestDaysOf(subtotals: readonly Subtotal[]): Thousandths[] {
  const seats = subtotals.filter(({ played, playerId }) => played > 0 && playerId);
  const players = [...new Set(seats.map(({ playerId }) => playerId))];
  return players
    .flatMap((id) => [...gainsIn(seats.filter(({ playerId }) => playerId === id)).values()])
    .sort((one, other) => other - one)
    .slice(0, daysCompared);
}
