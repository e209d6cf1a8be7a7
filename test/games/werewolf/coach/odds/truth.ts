import type { Observations } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { oddsOf } from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import { holdingsOf } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";

/** Whether the true deal fits as a whole, and each of its cards is counted when nothing is assumed. */
export function keepsTruth(observations: Observations, truth: State): boolean {
  const cards = holdingsOf(truth);
  const whole = cards.map(({ seat, role }) => ({
    seats: [seat],
    amount: "all" as const,
    kind: role,
  }));
  const { roles } = oddsOf(observations);
  return (
    oddsOf(observations, whole).deals === 1 &&
    cards.every(({ seat, role }) => roles[seat]?.[role] > 0)
  );
}
