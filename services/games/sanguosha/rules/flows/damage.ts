import type { Seat } from "../../../../engine/contract.ts";
import { abilitiesOf } from "../abilities.ts";
import type { Harm, Use } from "../ability.ts";
import { endAs, verdict } from "../result/verdict.ts";
import { actionOrder, cardsOf, isAlive, playerAt } from "../seats.ts";
import { demandUse } from "./demand.ts";
import type { Flow, Play } from "./play.ts";
import { discard, draw } from "./zones.ts";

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

function* die(play: Play, seat: Seat, source: Seat | null): Flow {
  const { identity, judgement } = playerAt(play.state, seat);
  if (!identity) throw new Error("A seat with no identity has died.");
  const killer = isAlive(play.state, source) && source !== seat ? source : null;
  play.add({ type: "died", seat, identity, killer });
  const winner = verdict(play.state);
  if (winner) yield* endAs(play, winner);
  yield* discard(play, seat, [...cardsOf(play.state, seat), ...judgement.map(({ card }) => card)]);

  if (killer === null) return;
  if (identity === "outlaw") yield* draw(play, killer, 3);
  if (identity === "minister" && playerAt(play.state, killer).identity === "lord") {
    yield* discard(play, killer, cardsOf(play.state, killer));
  }
}

/** 濒死, if the seat has no HP left. Rescuers are asked once round, from the turn's player. */
function* dying(play: Play, victim: Seat, source: Seat | null): Flow {
  const isDying = (): boolean => playerAt(play.state, victim).hp <= 0;
  if (!isDying()) return;
  play.add({ type: "dying", seat: victim });
  for (const seat of actionOrder(play.state)) {
    const demand = {
      seat,
      wanted: "peach",
      cause: "dying",
      other: victim,
      target: victim,
    } as const;
    while (isDying() && (yield* demandUse(play, demand))) {
      // A rescuer is asked again after each Peach, until passing.
    }
  }
  if (isDying()) yield* die(play, victim, source);
}
