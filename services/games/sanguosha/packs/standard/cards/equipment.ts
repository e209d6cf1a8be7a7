import type { Seat } from "../../../../../engine/contract.ts";
import type { Ability, Use } from "../../../rules/ability.ts";
import { noTargets } from "../../../rules/choice.ts";
import { type CardId, type CardName, cardOf } from "../../../rules/deck.ts";
import type { Flow, Play } from "../../../rules/flows/play.ts";
import { afterUnequipping, discards, moveCards, table } from "../../../rules/flows/zones.ts";
import { playerAt } from "../../../rules/seats.ts";
import type { State } from "../../../rules/state.ts";
import type { CardRule, Slot } from "./card.ts";
import { ruleOf } from "./index.ts";

export function equippedIn(state: State, seat: Seat, ...slots: (Slot | undefined)[]): CardId[] {
  return playerAt(state, seat).equipment.filter((card) =>
    slots.includes(ruleOf(cardOf(card).name).slot),
  );
}

function* equip(play: Play, { user: seat, face }: Use): Flow {
  const replaced = equippedIn(play.state, seat, ruleOf(face.name).slot);
  moveCards(play, replaced, { zone: "equipment", seat }, discards, "discard");
  moveCards(play, face.cards, table, { zone: "equipment", seat }, "place");
  if (replaced.length > 0) yield* afterUnequipping(play, seat);
}

export function equipment(slot: Slot, ability: Ability & { readonly id: CardName }): CardRule {
  const { id, name, text } = ability;
  return {
    id,
    kind: "equipment",
    name,
    text,
    slot,
    ability,
    aims: () => [noTargets],
    effect: equip,
  };
}
