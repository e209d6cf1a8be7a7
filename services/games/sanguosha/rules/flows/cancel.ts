import type { Seat } from "../../../../engine/contract.ts";
import { type Chosen, noTargets } from "../choice.ts";
import { type CardId, type CardName, deck } from "../deck.ts";
import { faceOf, waysTo } from "../faces.ts";
import { actionOrder, handOf } from "../seats.ts";
import type { State } from "../state.ts";
import type { Flow, Play } from "./play.ts";
import { declare } from "./use.ts";
import { clearTable } from "./zones.ts";

const cancelAlls = deck.filter(({ name }) => name === "cancel-all").map(({ id }) => id);

/** Those who, for all that the table can see, might hold one. */
function mightCancel(state: State): Seat[] {
  const isSpent = (card: CardId): boolean =>
    state.discard.includes(card) || state.table.includes(card);
  if (cancelAlls.every(isSpent)) return [];
  return actionOrder(state).filter((seat) => handOf(state, seat).length > 0);
}

/** All are asked at once. Of several who offer, the first in action order is taken. */
function* window(
  play: Play,
  cause: CardName,
  other: Seat | null,
  target: Seat,
  depth: number,
): Flow<Chosen | undefined> {
  const { state } = play;
  const seats = mightCancel(state);
  if (seats.length === 0) return undefined;
  const offers = yield {
    question: { about: "cancel", cause, other, target, depth },
    seats,
    mayPass: true,
    choicesOf: (seat) => waysTo(state, seat, "cancel-all", () => [noTargets]),
  };
  return offers[0];
}

/** Whether an odd chain of Cancel Alls stops a trick on this one target. */
export function* isCancelled(
  play: Play,
  trick: CardName,
  user: Seat | null,
  target: Seat,
): Flow<boolean> {
  const chain: CardId[] = [];
  for (;;) {
    const offered = yield* window(play, trick, user, target, chain.length);
    if (!offered) break;
    const { seat, cards } = offered;
    yield* declare(play, { user: seat, face: faceOf(offered), targets: [] });
    play.add({ type: "countered", seat, trick, target, restores: chain.length % 2 === 1 });
    chain.push(...cards);
  }
  clearTable(play, chain);
  const cancelled = chain.length % 2 === 1;
  if (cancelled) play.add({ type: "voided", name: trick, seat: target, by: "cancel-all" });
  return cancelled;
}
