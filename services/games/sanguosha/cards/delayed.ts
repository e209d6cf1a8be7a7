import type { Seat } from "../../contract.ts";
import type { Use } from "../ability.ts";
import type { CardId, CardName } from "../deck.ts";
import type { Play } from "../play.ts";
import { playerAt } from "../seats.ts";
import type { State } from "../state.ts";

export function awaits(state: State, seat: Seat, name: CardName): boolean {
  return playerAt(state, seat).judgement.some(({ as }) => as === name);
}

export function place(play: Play, cards: readonly CardId[], as: CardName, seat: Seat): void {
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
  for (const target of targets) place(play, face.cards, face.name, target);
}
