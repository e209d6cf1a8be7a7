import type { Seat } from "../../../../engine/contract.ts";
import { allSeats } from "../../rules/table.ts";
import { type Assumption, clueOf } from "./assumptions.ts";
import { type Caveat, caveatsOf } from "./caveats.ts";
import { type Clue, cluesIn, rolesThat } from "./clues.ts";
import { type Count, count, type Layer } from "./count.ts";
import { Dealer } from "./dealer.ts";
import { nightLayers } from "./night-layers.ts";
import { planNight } from "./night-plan.ts";
import { type Round, roundsIn } from "./rounds.ts";
import type { Sight } from "./sight.ts";

/** A deal fits if some legal play in the dark would, under it, show the viewer just what they saw. */
export interface Odds extends Count {
  /** For each seat, the share of the deals in which it is a wolf; 0 for all if there is none. */
  readonly wolf: Readonly<Record<Seat, number>>;
  /** Where the count may take in deals that could have been ruled out. */
  readonly caveats: readonly Caveat[];
}

/** Only many assumptions about several seats each, on a large board, come to this. */
export class TooManyCases extends Error {}

function countDeals(
  sight: Sight,
  rounds: readonly Round[],
  clues: readonly Clue[],
  nights: boolean,
): Count | null {
  const dealer = new Dealer(sight.known, clues);
  const viewer = sight.viewer === "spectator" ? [] : [sight.viewer];
  const layers: Layer[] = [];
  for (const round of rounds) {
    if (nights)
      layers.push(...nightLayers(dealer, planNight(rounds, round, viewer), viewer[0] ?? 0));
    if (round === rounds.at(-1)) {
      layers.push({
        split: (left, trail, branch) => branch(left, dealer.trails.of({ ...trail, pasts: [] })),
      });
    }
    for (const { seats, winner } of round.dawn ? [round.dawn, ...round.day] : []) {
      layers.push(...seats.map((seat) => dealer.deal(seat)), dealer.check(winner));
    }
  }
  layers.push(...dealer.undealt.map((seat) => dealer.deal(seat)));
  return count(layers, dealer.deck.full, dealer.start);
}

export function oddsOf(sight: Sight, assumptions: readonly Assumption[] = []): Odds {
  const { known } = sight;
  const rounds = roundsIn(sight);
  const clues = [...cluesIn(sight), ...assumptions.map((assumed) => clueOf(known, assumed))];
  const whole = countDeals(sight, rounds, clues, true);
  const counted = whole ?? countDeals(sight, rounds, clues, false);
  if (!counted) throw new TooManyCases("These assumptions make too many cases to count.");

  const { deals, roles } = counted;
  const wolves = rolesThat(known, ({ group }) => group === "wolf");
  const shares = allSeats(known).map((seat) => {
    const asWolf = wolves.reduce((sum, role) => sum + (roles[seat]?.[role] ?? 0), 0);
    return [seat, deals > 0 ? asWolf / deals : 0];
  });
  const caveats = caveatsOf(sight, whole !== null);
  return { deals, roles, wolf: Object.fromEntries(shares), caveats };
}
