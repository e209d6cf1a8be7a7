import type { Seat } from "../../../../engine/contract.ts";
import { allSeats } from "../../rules/seats.ts";
import { type Assumption, constraintOf } from "./assumptions.ts";
import { type Caveat, caveatsOf } from "./caveats.ts";
import { type Constraint, constraintsIn, rolesThat } from "./constraints.ts";
import { type CountLayer, count, type DealCount } from "./count.ts";
import { Dealer } from "./dealer.ts";
import { nightLayers } from "./night-layers.ts";
import { planNight } from "./night-plan.ts";
import type { Observations } from "./observations.ts";
import { roundsIn, type SeenRound } from "./rounds.ts";

/** A deal fits if some legal play in the dark would, under it, show the viewer just what they saw. */
export interface Odds extends DealCount {
  /** For each seat, the share of the deals in which it is a wolf; 0 for all if there is none. */
  readonly wolf: Readonly<Record<Seat, number>>;
  /** Where the count may take in deals that could have been ruled out. */
  readonly caveats: readonly Caveat[];
}

/** Only many assumptions about several seats each, on a large board, come to this. */
export class TooManyCases extends Error {}

function countDeals(
  observations: Observations,
  rounds: readonly SeenRound[],
  constraints: readonly Constraint[],
  nights: boolean,
): DealCount | null {
  const dealer = new Dealer(observations.known, constraints);
  const viewer = observations.viewer === "spectator" ? [] : [observations.viewer];
  const layers: CountLayer[] = [];
  for (const round of rounds) {
    if (nights)
      layers.push(...nightLayers(dealer, planNight(rounds, round, viewer), viewer[0] ?? 0));
    if (round === rounds.at(-1)) {
      layers.push({
        split: (left, context, addCase) =>
          addCase(left, dealer.contexts.of({ ...context, pasts: [] })),
      });
    }
    for (const { seats, winner } of round.dawn ? [round.dawn, ...round.day] : []) {
      layers.push(...seats.map((seat) => dealer.deal(seat)), dealer.check(winner));
    }
  }
  layers.push(...dealer.undealt.map((seat) => dealer.deal(seat)));
  return count(layers, dealer.deck.full, dealer.start);
}

export function oddsOf(observations: Observations, assumptions: readonly Assumption[] = []): Odds {
  const { known } = observations;
  const rounds = roundsIn(observations);
  const constraints = [
    ...constraintsIn(observations),
    ...assumptions.map((assumed) => constraintOf(known, assumed)),
  ];
  const whole = countDeals(observations, rounds, constraints, true);
  const counted = whole ?? countDeals(observations, rounds, constraints, false);
  if (!counted) throw new TooManyCases("These assumptions make too many cases to count.");

  const { deals, roles } = counted;
  const wolves = rolesThat(known, ({ group }) => group === "wolf");
  const shares = allSeats(known).map((seat) => {
    const asWolf = wolves.reduce((sum, role) => sum + (roles[seat]?.[role] ?? 0), 0);
    return [seat, deals > 0 ? asWolf / deals : 0];
  });
  const caveats = caveatsOf(observations, whole !== null);
  return { deals, roles, wolf: Object.fromEntries(shares), caveats };
}
