import type { Seat } from "../../../../engine/contract.ts";
import { abilitiesOf } from "../abilities.ts";
import type { Harm, Use } from "../ability.ts";
import { isAlive, playerAt } from "../seats.ts";
import { dying } from "./dying.ts";
import type { Flow, Play } from "./play.ts";

/** One point of damage by a card. Its source is the card's user, unless another is given. */
export function harmBy({ user, face }: Use, victim: Seat, source: Seat = user): Harm {
  return { victim, source, cause: face.name, cards: face.cards, user, amount: 1 };
}

export function harmBySkill(skill: string, source: Seat, victim: Seat): Harm {
  return { victim, source, cause: skill, cards: [], user: null, amount: 1 };
}

function* beforeDealing(play: Play, source: Seat, harm: Harm): Flow {
  for (const ability of abilitiesOf(play.state, source)) {
    harm.amount += ability.damageBonus?.(play, source, harm) ?? 0;
    if (ability.onDealing) yield* ability.onDealing(play, source, harm);
  }
}

export function* damage(play: Play, dealt: Harm): Flow {
  const { victim, cause } = dealt;
  if (!isAlive(play.state, victim)) return;
  const source = isAlive(play.state, dealt.source) ? dealt.source : null;
  const harm = { ...dealt, source };
  if (source !== null) yield* beforeDealing(play, source, harm);
  if (harm.amount === 0) return;
  play.add({ type: "damaged", seat: victim, amount: harm.amount, source, cause });
  yield* dying(play, victim, source);
  for (const ability of abilitiesOf(play.state, victim)) {
    if (ability.onDamaged) yield* ability.onDamaged(play, victim, harm);
  }
}

/** This is no damage: it has no source, and triggers no skill. */
export function* loseHp(play: Play, seat: Seat): Flow {
  play.add({ type: "hp-lost", seat, amount: 1 });
  yield* dying(play, seat, null);
}

export function heal(play: Play, seat: Seat, by: Seat, cause: string, most = 1): void {
  const { hp, maxHp, alive } = playerAt(play.state, seat);
  const amount = Math.min(most, maxHp - hp);
  if (alive && amount > 0) play.add({ type: "healed", seat, amount, by, cause });
}
