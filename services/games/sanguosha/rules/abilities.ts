import type { Seat } from "../../../engine/contract.ts";
import { ruleOf } from "../packs/standard/cards/index.ts";
import type { General } from "../packs/standard/generals/general.ts";
import { findGeneral } from "../packs/standard/generals/index.ts";
import type { Ability } from "./ability.ts";
import { type CardName, cardOf } from "./deck.ts";
import { playerAt } from "./seats.ts";
import type { State } from "./state.ts";

export function generalAt(state: State, seat: Seat): General | undefined {
  return findGeneral(playerAt(state, seat).general ?? "");
}

/** The general's skills, then the equipment. The dead have none. */
export function abilitiesOf(state: State, seat: Seat): Ability[] {
  const { alive, identity, equipment } = playerAt(state, seat);
  const abilities: Ability[] = [];
  if (!alive) return abilities;
  for (const skill of generalAt(state, seat)?.skills ?? []) {
    if (!skill.lord || identity === "lord") abilities.push(skill);
  }
  for (const card of equipment) {
    const { ability } = ruleOf(cardOf(card).name);
    if (ability) abilities.push(ability);
  }
  return abilities;
}

export function mayTarget(state: State, name: CardName, target: Seat): boolean {
  const skills = generalAt(state, target)?.skills ?? [];
  return (
    playerAt(state, target).alive && !skills.some((skill) => skill.bars?.(name, state, target))
  );
}

/** How many Dodges a Slash of this player's needs, or Slashes each turn of a Duel with him. */
export function demandsOf(state: State, seat: Seat): number {
  return abilitiesOf(state, seat).some((ability) => ability.doublesDemands) ? 2 : 1;
}
