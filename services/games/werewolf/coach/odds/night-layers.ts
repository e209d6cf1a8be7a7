import type { Seat } from "../../../../engine/contract.ts";
import { roleAt, roleOf } from "../../roles/index.ts";
import { groups } from "../../roles/role.ts";
import { werewolf } from "../../roles/werewolf.ts";
import { living } from "../../rules/seats.ts";
import type { Board } from "../../rules/state.ts";
import type { CountLayer } from "./count.ts";
import { type DealContext, memo } from "./deal-context.ts";
import type { Dealer } from "./dealer.ts";
import type { PackedCards } from "./deck.ts";
import { bystander, hiddenSkills, type NightPlan } from "./night-plan.ts";
import { type CardsInPlay, playNight } from "./night-play.ts";
import { type PastNights, pastNightsOf, withoutDominated } from "./past-nights.ts";
import type { SeenRound } from "./rounds.ts";

interface Outcome {
  readonly past: PastNights;
  readonly doomed: readonly Seat[];
}

function sizeOf(cards: Board, group: string): number {
  return cards.reduce((sum, card) => sum + (card.group === group ? card.count : 0), 0);
}

/** A wolf outside the pack who is not woken for the knife knows that the pack lives. */
function packLives({ table, woke, dawn }: SeenRound, viewer: Seat): boolean {
  if (!roleAt(table, viewer)?.inherits || !living(table).includes(viewer)) return false;
  return !woke.has(werewolf.id) && (dawn !== null || woke.size > 0);
}

/** The seats that may have died unseen, where that could have ended the match at dawn. */
function unseenDeaths({ round, involved, calls, targets }: NightPlan): readonly Seat[] {
  const { table, trusted, dawn, announced, overtaken } = round;
  if (!trusted || !dawn || (announced && overtaken.length === 0)) return [];
  const forced = calls.flatMap(hiddenSkills).filter(({ kind }) => kind === "dream");
  const picks = announced ? [] : forced.flatMap(targets);
  const seats = [...new Set([...involved, ...(picks.includes(bystander) ? [] : picks)])];
  const sizes = groups.map((group) => sizeOf(table.board, group)).filter((size) => size > 0);
  return table.deaths.length + seats.length < Math.min(...sizes) ? [] : seats;
}

function playLayer(dealer: Dealer, plan: NightPlan, viewer: Seat, unseen: boolean): CountLayer {
  const { deck, contexts } = dealer;
  const { table } = plan.round;
  const acts = (role: string): boolean =>
    plan.calls.some(({ id }) => id === role && id !== werewolf.id);
  const poser = table.board.some((card) => roleOf(card).posesAs);
  const needsPack = packLives(plan.round, viewer);
  const livings = new Map<PackedCards, (CardsInPlay & { key: string }) | null>();
  const outcomes = new Map<string, Outcome[]>();
  const results = new Map<string, DealContext | null>();

  function livingIn(left: PackedCards): (CardsInPlay & { key: string }) | null {
    const cards = deck.list(left);
    if (needsPack && !cards.some((card) => roleOf(card).wakesWith)) return null;
    const roles = cards
      .map(({ role }) => role)
      .filter((role) => acts(role) || (poser && plan.learns));
    const lastWolf = poser && sizeOf(cards, "wolf") === 1;
    return { roles, lastWolf, key: JSON.stringify([roles, lastWolf]) };
  }

  function outcomesOf(
    { placed, pasts }: DealContext,
    alive: CardsInPlay & { key: string },
  ): Outcome[] {
    const cards = placed.filter(({ role }) => acts(role)).map(({ seat, role }) => [seat, role]);
    return pasts.flatMap((past) => {
      return memo(outcomes, `${cards.join()}|${alive.key}|${past.key}`, () => {
        const roles = { ...table.roles, ...Object.fromEntries(cards) };
        const played = playNight(plan, { ...table, roles, acts: past.acts }, alive, viewer);
        return played.map(({ acts, doomed }) => ({
          past: pastNightsOf(acts, table.round),
          doomed,
        }));
      });
    });
  }

  function goesOn(left: PackedCards, { placed }: DealContext, { doomed }: Outcome): boolean {
    const lost = placed.filter(({ seat }) => doomed.includes(seat));
    return deck.winner(lost.reduce((cards, { role }) => deck.without(cards, role), left)) === null;
  }

  return {
    split(left, context, addCase) {
      const alive = memo(livings, left, () => livingIn(left));
      if (!alive) return;
      const next = memo(results, `${context.id} ${unseen ? left : alive.key}`, () => {
        const fitting = outcomesOf(context, alive).filter(
          (one) => !unseen || goesOn(left, context, one),
        );
        const pasts = withoutDominated(fitting.map(({ past }) => past));
        return pasts.length > 0 ? contexts.of({ ...context, pasts }) : null;
      });
      if (next) addCase(left, next);
    },
  };
}

/** Places the cards that the night turns on, then keeps the cases in which it could go as it did. */
export function nightLayers(dealer: Dealer, plan: NightPlan, viewer: Seat): CountLayer[] {
  const actors = plan.calls.filter((role) => role.single && hiddenSkills(role).length > 0);
  const placing = actors.flatMap((role) => {
    return plan.seatsToTry(role).flatMap((seat) => dealer.place(seat, [role.id]));
  });
  const unseen = unseenDeaths(plan);
  const everyRole = plan.round.table.board.map(({ role }) => role);
  const exposing = unseen.flatMap((seat) => dealer.place(seat, everyRole));
  return [...placing, ...exposing, playLayer(dealer, plan, viewer, unseen.length > 0)];
}
