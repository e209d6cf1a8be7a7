import type { Seat } from "../../../../engine/contract.ts";
import type { RoleId } from "../../roles/role.ts";
import { deckOf } from "../../rules/board.ts";
import { allSeats } from "../../rules/seats.ts";
import { legalSpares } from "../../rules/spare.ts";
import type { State } from "../../rules/state.ts";
import { type Assumption, constraintOf, isAboutSpare } from "./assumptions.ts";
import { type Caveat, caveatsOf } from "./caveats.ts";
import { cluesIn } from "./clues/index.ts";
import { type CountLayer, count, type DealCount } from "./count.ts";
import { Dealer } from "./dealer.ts";
import { followedNights } from "./nights/followed.ts";
import { nightLayers } from "./nights/layers.ts";
import { planNight } from "./nights/plan.ts";
import type { Observations } from "./observations.ts";
import { type DeathGroup, roundsIn, type SeenRound } from "./rounds.ts";
import { SeatForms } from "./seat-forms.ts";
import { WinCheck } from "./win-check.ts";

/** A deal fits if some legal play in the dark would, under it, show the viewer just what they saw. */
export interface Odds extends DealCount {
  /**
   * For each seat, the share of the deals that make it a wolf; 0 for all if there is none. That goes
   * by its card and the spare ones, and not by what play may turn it into.
   */
  readonly wolf: Readonly<Record<Seat, number>>;
  /** For each role, in how many deals a card of it is spare. A role with none is left out. */
  readonly spare: Readonly<Record<RoleId, number>>;
  /** Where the count may take in deals that could have been ruled out. */
  readonly caveats: readonly Caveat[];
}

/** Only many assumptions about several seats each, on a large board, come to this. */
export class TooManyCases extends Error {}

/** Each set of spare cards that the viewer cannot rule out at a glance. */
function sparesFor({ board, spare }: State): (readonly RoleId[])[] {
  if (spare.length > 0) return [spare];
  return [
    ...new Map(legalSpares(board, deckOf(board)).map((cards) => [cards.join(), cards])).values(),
  ];
}

function checkLayers(
  dealer: Dealer,
  forms: SeatForms,
  { seats, winner, table }: DeathGroup,
): CountLayer[] {
  const check = new WinCheck(forms, dealer.deck, table);
  const split: CountLayer["split"] = (left, context, addCase) => {
    if (check.allows(left, context.placed, winner)) addCase(left, context);
  };
  return [...seats.map((seat) => dealer.deal(seat)), { split }];
}

/** Reasons from the first `nights` nights. Null if that makes too many cases. */
function countDeals(
  observations: Observations,
  rounds: readonly SeenRound[],
  forms: SeatForms,
  assumptions: readonly Assumption[],
  nights: number,
): DealCount | null {
  const constraints = assumptions.map((assumed) => constraintOf(forms.settled(), assumed));
  const dealer = new Dealer(
    forms.known,
    forms.seated,
    cluesIn(observations, rounds, forms),
    constraints,
  );
  if (dealer.isStuck) return { deals: 0, roles: {} };
  const everyRole = forms.seated.map(({ role }) => role);
  const turned = forms.turners.flatMap((turner) => forms.seenTurned(turner) ?? []);
  const layers = turned.flatMap((seat) => dealer.place(seat, everyRole));
  for (const [place, round] of rounds.entries()) {
    if (place < nights)
      layers.push(
        ...nightLayers(dealer, forms, planNight(observations, rounds, round), place === nights - 1),
      );
    layers.push(...round.checks.flatMap((group) => checkLayers(dealer, forms, group)));
  }
  layers.push(...dealer.undealt.map((seat) => dealer.deal(seat)));
  return count(layers, dealer.deck.full, dealer.start);
}

function summed(known: State, counts: readonly [SeatForms, DealCount][]): Omit<Odds, "caveats"> {
  const deals = counts.reduce((sum, [, counted]) => sum + counted.deals, 0);
  const spare: Record<RoleId, number> = {};
  const roles: Record<Seat, Record<RoleId, number>> = {};
  const wolf: Record<Seat, number> = {};
  const fitting = counts.filter(([, counted]) => counted.deals > 0);
  for (const [forms, counted] of fitting) {
    for (const role of new Set(forms.spare)) spare[role] = (spare[role] ?? 0) + counted.deals;
  }
  const cards = fitting.flatMap(([forms, counted]) =>
    forms.settled().map((card) => ({ ...card, counted })),
  );
  for (const seat of allSeats(known)) {
    const held: Record<RoleId, number> = {};
    let asWolf = 0;
    for (const { role, group, counted } of cards) {
      const times = counted.roles[seat]?.[role] ?? 0;
      if (times > 0) held[role] = (held[role] ?? 0) + times;
      if (group === "wolf") asWolf += times;
    }
    roles[seat] = held;
    wolf[seat] = deals > 0 ? asWolf / deals : 0;
  }
  return { deals, roles, wolf, spare };
}

export function oddsOf(observations: Observations, assumptions: readonly Assumption[] = []): Odds {
  const { known } = observations;
  const rounds = roundsIn(observations);
  const followed = followedNights(observations, rounds);
  let isTooLarge = false;
  const ofSeats = assumptions.filter((assumed) => !isAboutSpare(assumed));
  const spares = sparesFor(known).filter((spare) =>
    assumptions.filter(isAboutSpare).every(({ kind }) => spare.includes(kind)),
  );
  const counts = spares.map((spare): [SeatForms, DealCount] => {
    const forms = new SeatForms(known, spare);
    const whole = countDeals(observations, rounds, forms, ofSeats, followed.count);
    isTooLarge ||= whole === null;
    const counted = whole ?? countDeals(observations, rounds, forms, ofSeats, 0);
    if (!counted) throw new TooManyCases("These assumptions make too many cases to count.");
    return [forms, counted];
  });
  return { ...summed(known, counts), caveats: caveatsOf(observations, followed, isTooLarge) };
}
