import type { Seat } from "../../../../../engine/contract.ts";
import type { Use } from "../../../rules/ability.ts";
import type { CardId, CardName } from "../../../rules/deck.ts";
import type { Play } from "../../../rules/flows/play.ts";
import { playerAt } from "../../../rules/seats.ts";
import type { State } from "../../../rules/state.ts";

export function hasDelayed(state: State, seat: Seat, name: CardName): boolean {
  return playerAt(state, seat).judgement.some(({ as }) => as === name);
}

export function placeDelayed(play: Play, cards: readonly CardId[], as: CardName, seat: Seat): void {
  play.add({
    type: "moved",
    cards,
    from: { zone: "table" },
    to: { zone: "judgement", seat },
    why: "place",
    as,
  });
}

/** No window opens now: that waits for its judgement. */
export function placeOnTarget(play: Play, { face, targets }: Use): void {
  for (const target of targets) placeDelayed(play, face.cards, face.name, target);
}
