import type { Seat } from "../../../engine/contract.ts";
import type { CardId } from "./deck.ts";
import { draftOf, draftPlayer } from "./draft.ts";
import type { PlayerState, State } from "./state.ts";

export function playerAt(state: State, seat: Seat): PlayerState {
  const player = state.players[seat - 1];
  if (!player) throw new Error(`There is no seat ${seat}.`);
  return player;
}

export function isAlive(state: State, seat: Seat | null): seat is Seat {
  return seat !== null && playerAt(state, seat).alive;
}

export function isWounded(state: State, seat: Seat): boolean {
  const { hp, maxHp } = playerAt(state, seat);
  return hp < maxHp;
}

export function handOf(state: State, seat: Seat): readonly CardId[] {
  return playerAt(state, seat).hand;
}

/** "A card" of a player: one in the hand or equipped. */
export function cardsOf(state: State, seat: Seat): CardId[] {
  const { hand, equipment } = playerAt(state, seat);
  return [...hand, ...equipment];
}

/** The living, round the table from `first`, or from the next if that one has died. */
export function livingFrom(state: State, first: Seat): Seat[] {
  const { players } = state;
  const seats: Seat[] = [];
  for (let step = 0; step < players.length; step++) {
    const player = players[(first - 1 + step) % players.length];
    if (player?.alive) seats.push(player.seat);
  }
  return seats;
}

/** The living, from the player whose turn it is. It orders targets, rescuers and skills. */
export function actionOrder(state: State): Seat[] {
  return livingFrom(state, state.turn || 1);
}

export function othersOf(state: State, seat: Seat): Seat[] {
  return actionOrder(state).filter((other) => other !== seat);
}

export function inActionOrder(state: State, seats: readonly Seat[]): Seat[] {
  const count = state.players.length;
  const placeOf = (seat: Seat): number => (seat - state.turn + count) % count;
  return seats.toSorted((one, other) => placeOf(one) - placeOf(other));
}

/** The table as it would be had this equipment been spent, for then it gives no benefit. */
export function withoutEquipment(state: State, seat: Seat, card: CardId): State {
  const draft = draftOf(state);
  const player = draftPlayer(draft, seat);
  player.equipment = player.equipment.filter((other) => other !== card);
  return draft;
}
