import type { Seat } from "../../../../engine/contract.ts";
import { abilitiesOf } from "../abilities.ts";
import { type Card, cardOf } from "../deck.ts";
import { actionOrder } from "../seats.ts";
import type { Flow, Play } from "./play.ts";
import { clearTable, handAt, moveCards, reveal, table } from "./zones.ts";

/** 判定. Gives the card that fixed the result. If it `gains`, the seat keeps the card. */
export function* judge(
  play: Play,
  seat: Seat,
  cause: string,
  gains: (card: Card) => boolean = () => false,
): Flow<Card> {
  let [card = 0] = yield* reveal(play, 1);
  for (const meddler of actionOrder(play.state)) {
    for (const ability of abilitiesOf(play.state, meddler)) {
      if (ability.onJudging) card = yield* ability.onJudging(play, meddler, card, seat);
    }
  }
  play.add({ type: "judged", seat, cause, card });
  if (gains(cardOf(card))) moveCards(play, [card], table, handAt(seat), "gain");
  for (const ability of abilitiesOf(play.state, seat)) {
    if (ability.onJudged) yield* ability.onJudged(play, seat, card);
  }
  clearTable(play, [card]);
  return cardOf(card);
}
