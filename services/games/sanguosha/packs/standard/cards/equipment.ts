import type { Seat } from "../../../../../engine/contract.ts";
import type { Ability, Use } from "../../../rules/ability.ts";
import { noTargets } from "../../../rules/choice.ts";
import { type CardId, type CardName, cardOf } from "../../../rules/deck.ts";
import type { Flow, Play } from "../../../rules/play.ts";
import { playerAt } from "../../../rules/seats.ts";
import type { State } from "../../../rules/state.ts";
import { afterUnequipping, discards, shift, table } from "../../../rules/zones.ts";
import type { CardRule, Slot } from "./card.ts";
import { ruleOf } from "./index.ts";

export function equippedIn(state: State, seat: Seat, ...slots: (Slot | undefined)[]): CardId[] {
  return playerAt(state, seat).equipment.filter((card) =>
    slots.includes(ruleOf(cardOf(card).name).slot),
  );
}

function* equip(play: Play, { user: seat, face }: Use): Flow {
  const replaced = equippedIn(play.state, seat, ruleOf(face.name).slot);
  shift(play, replaced, { zone: "equipment", seat }, discards, "discard");
  shift(play, face.cards, table, { zone: "equipment", seat }, "place");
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
