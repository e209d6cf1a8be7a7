import type { Seat } from "../../../../../engine/contract.ts";
import { roleOf } from "../../../roles/index.ts";
import type { RoleId } from "../../../roles/role.ts";
import { countOf } from "../../../rules/board.ts";
import { cardOf, living } from "../../../rules/seats.ts";
import type { Holding, SeatStatus, State } from "../../../rules/state.ts";
import { updated } from "../../../rules/updated.ts";
import type { CountLayer } from "../count.ts";
import type { DealContext } from "../deal-context.ts";
import type { Dealer } from "../dealer.ts";
import type { PackedCards } from "../deck.ts";
import { memo } from "../memo.ts";
import type { SeatForms } from "../seat-forms.ts";
import { WinCheck } from "../win-check.ts";
import { NightFates } from "./fates.ts";
import type { Outcome } from "./outcome.ts";
import { type PastNights, withoutDominated } from "./past.ts";
import { actorsIn, seatsToTry, sidesRead, unseenDeaths } from "./placing.ts";
import type { NightPlan } from "./plan.ts";
import { playNight } from "./play.ts";

/** What a night needs to know of the cards that are still in play. */
interface CardsInPlay {
  readonly key: string;
  /** Those that act, or strike back. */
  readonly acting: readonly RoleId[];
  /** Those that could be learned. */
  readonly teaching: readonly RoleId[];
  /** Zero, unless the night turns on it. */
  readonly wolves: number;
}

/** The viewer may have lost its power, and not been told. */
function viewerStatuses(
  { table, viewer, round }: NightPlan,
  forms: SeatForms,
): State["statuses"][] {
  const own = forms.known.roles[viewer];
  if (own === undefined || table.statuses[viewer]?.powerless) return [table.statuses];
  const lost = forms.statusesAt(round.night, viewer, own).find((status) => status.powerless);
  return lost ? [table.statuses, { ...table.statuses, [viewer]: lost }] : [table.statuses];
}

/** A living card that acts and is at none of the seats that matter sits beyond the last seat. So does one more wolf. */
function tableWith(
  table: State,
  cards: readonly Holding[],
  { acting, wolves }: CardsInPlay,
): State {
  const roles: Record<Seat, RoleId | undefined> = { ...table.roles };
  for (const { seat, role } of cards) roles[seat] = role;
  const seated = living(table).flatMap((seat) => roles[seat] ?? []);
  const elsewhere = acting.filter((role) => !seated.includes(role));
  let seats = table.seats;
  for (const role of elsewhere) roles[++seats] = role;
  const shown = [...seated, ...elsewhere].filter((role) => cardOf(table, role)?.group === "wolf");
  const mate: Record<Seat, SeatStatus> =
    wolves > shown.length ? { [++seats]: { group: "wolf" } } : {};
  return updated(table, { seats, roles, statuses: mate });
}

function playLayer(
  dealer: Dealer,
  forms: SeatForms,
  plan: NightPlan,
  relevant: readonly RoleId[],
  unseen: boolean,
  isLast: boolean,
): CountLayer {
  const { deck, contexts } = dealer;
  const table = { ...plan.table, roles: dealer.fixed };
  const actors = actorsIn(plan);
  const learns = plan.learns && plan.calls.flatMap(plan.tried).some(({ odds }) => odds.teaches);
  const countsWolves = sidesRead(plan).length > 0;
  const statuses = viewerStatuses(plan, forms);
  const dawn = new WinCheck(forms, deck, plan.round.dawn?.table ?? table);
  // After the last night it no longer matters how the nights went, but only that they could.
  const enough = isLast ? "one" : "freest";
  // Where the viewer was not told who died, that sets the ways apart too.
  const wanted = unseen || (!isLast && plan.round.overtaken.length > 0) ? "all" : enough;
  const fates = new NightFates(table.seats);
  const inPlay = new Map<PackedCards, CardsInPlay>();
  const tables = new Map<string, Map<string, Outcome[]>>();
  const results = new Map<string, DealContext | null>();

  function cardsIn(left: PackedCards): CardsInPlay {
    const cards = deck.list(left);
    const acting = cards
      .filter((card) => actors.includes(card.role) || roleOf(card).strikesBack)
      .map(({ role }) => role);
    const teaching = learns ? cards.map(({ role }) => role) : [];
    const wolves = countsWolves ? countOf(cards.filter(({ group }) => group === "wolf")) : 0;
    return { acting, teaching, wolves, key: `${acting}|${teaching}|${wolves}` };
  }

  function outcomesOf({ placed, pasts }: DealContext, alive: CardsInPlay): Outcome[] {
    const cards = placed.filter(({ role }) => relevant.includes(role) || actors.includes(role));
    const start = tableWith(table, cards, alive);
    const key = `${Object.entries(start.roles)}|${start.seats}|${alive.teaching}`;
    const byPast = memo(tables, key, () => new Map<string, Outcome[]>());
    const after = ({ key, acts, overtaken, openings }: PastNights): Outcome[] => {
      return memo(byPast, key, () => {
        return statuses.flatMap((each) => {
          const state = updated(start, {
            statuses: { ...each, ...start.statuses },
            acts,
            overtaken,
          });
          return playNight(plan, state, {
            alive: alive.teaching,
            wanted,
            fatesOf: fates.on(state, openings),
          });
        });
      });
    };
    if (wanted !== "one") return pasts.flatMap(after);
    const fitting = pasts.find((past) => after(past).length > 0);
    return fitting ? after(fitting) : [];
  }

  function goesOn(left: PackedCards, { placed }: DealContext, { doomed }: Outcome): boolean {
    const lost = placed.filter(({ seat }) => doomed.includes(seat));
    const rest = lost.reduce((cards, { role }) => deck.without(cards, role), left);
    return dawn.allows(
      rest,
      placed.filter((held) => !lost.includes(held)),
      null,
    );
  }

  return {
    split(left, context, addCase) {
      const alive = memo(inPlay, left, () => cardsIn(left));
      const next = memo(results, `${context.id} ${unseen ? left : alive.key}`, () => {
        const fitting = outcomesOf(context, alive).filter(
          (one) => !unseen || goesOn(left, context, one),
        );
        if (fitting.length === 0) return null;
        const pasts = isLast ? [] : withoutDominated(fitting.map(({ past }) => past));
        return contexts.of({ ...context, pasts });
      });
      if (next) addCase(left, next);
    },
  };
}

/** Places the cards that the night turns on, then keeps the cases in which it could go as it did. */
export function nightLayers(
  dealer: Dealer,
  forms: SeatForms,
  plan: NightPlan,
  isLast: boolean,
): CountLayer[] {
  const wanted = [...seatsToTry(plan)].filter(([, seats]) => seats.length > 0);
  const placing = wanted.flatMap(([role, seats]) =>
    seats.flatMap((seat) => dealer.place(seat, [role])),
  );
  const unseen = unseenDeaths(plan);
  const everyRole = plan.table.board.map(({ role }) => role);
  const exposing = unseen.flatMap((seat) => dealer.place(seat, everyRole));
  const relevant = wanted.map(([role]) => role);
  return [
    ...placing,
    ...exposing,
    playLayer(dealer, forms, plan, relevant, unseen.length > 0, isLast),
  ];
}
