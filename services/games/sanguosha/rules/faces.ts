import type { Seat } from "../../../engine/contract.ts";
import { abilitiesOf } from "./abilities.ts";
import type { Ability, Face } from "./ability.ts";
import { type Choice, type Chosen, cardsAmong, choice, noCards, type Targets } from "./choice.ts";
import { type CardId, type CardName, cardOf } from "./deck.ts";
import { playerAt, withoutEquipment } from "./seats.ts";
import type { State } from "./state.ts";

/** The ways to aim a card, at the table as it is once any equipment in it has been spent. */
export type Aiming = (state: State, isLastCard: boolean) => readonly Targets[];

/** Made of one card it keeps that card's colour; of two, only a colour that both share. */
export function faceOf({ as, via, cards }: Chosen): Face {
  const [colour = null, ...others] = cards.map((card) => cardOf(card).colour);
  const shared = others.every((other) => other === colour);
  return { name: as as CardName, via, cards, colour: shared ? colour : null };
}

/** Every way for a seat to come up with this card: held, converted or supplied. */
export function waysTo(
  state: State,
  seat: Seat,
  name: CardName,
  aiming: Aiming,
  abilities: readonly Ability[] = abilitiesOf(state, seat),
): Choice[] {
  const { hand, equipment } = playerAt(state, seat);
  const choices: Choice[] = [];
  const add = (cards: Choice["cards"], via: string | null, table: State, isLast: boolean): void => {
    if (cards.from.length < cards.least) return;
    for (const targets of aiming(table, isLast)) choices.push(...choice(name, cards, targets, via));
  };

  add(
    cardsAmong(hand.filter((card) => cardOf(card).name === name)),
    null,
    state,
    hand.length === 1,
  );
  for (const { id, conversions = [], supply } of abilities) {
    for (const { into, count = 1, alsoEquipment, takes } of conversions) {
      if (into !== name) continue;
      const fits = (card: CardId): boolean => {
        return (count > 1 || cardOf(card).name !== name) && takes(cardOf(card), state, seat);
      };
      add(cardsAmong(hand.filter(fits), count), id, state, hand.length === 1);
      for (const card of alsoEquipment ? equipment.filter(fits) : []) {
        add(cardsAmong([card]), id, withoutEquipment(state, seat, card), false);
      }
    }
    if (supply?.name === name && (supply.isOpen?.(state, seat) ?? true))
      add(noCards, id, state, false);
  }
  return choices;
}
