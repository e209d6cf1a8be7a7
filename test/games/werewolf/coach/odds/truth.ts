import { oddsOf } from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import type { Sight } from "../../../../../services/games/werewolf/coach/odds/sight.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { holdingsOf } from "../../../../../services/games/werewolf/rules/table.ts";

/** Whether the true deal fits as a whole, and each of its cards is counted when nothing is assumed. */
export function keepsTruth(sight: Sight, truth: State): boolean {
  const cards = holdingsOf(truth);
  const whole = cards.map(({ seat, role }) => ({
    seats: [seat],
    amount: "all" as const,
    kind: role,
  }));
  const { roles } = oddsOf(sight);
  return oddsOf(sight, whole).deals === 1 && cards.every(({ seat, role }) => roles[seat][role] > 0);
}
