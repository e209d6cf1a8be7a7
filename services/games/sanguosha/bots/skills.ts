import type { Seat } from "../../../engine/contract.ts";
import type { Choice } from "../rules/choice.ts";
import { inRange } from "../rules/distance.ts";
import { aimed, wishToHurt } from "./aim.ts";
import { meddle } from "./judgements.ts";
import type { Mind, Move } from "./mind.ts";
import { paying } from "./worth.ts";

/** `other` is whom the skill is about. */
type Trigger = (mind: Mind, choice: Choice, other: Seat | null) => Move | null;

const always: Trigger = (mind, choice) => paying(mind, choice);

const unlessFriend: Trigger = (mind, choice, other) => {
  return mind.isFriend(other) ? null : paying(mind, choice);
};

/** Two cards from foes beat two from the pile, and one does not. */
const raid: Trigger = (mind, choice) => {
  const move = aimed({ choice }, (seat) => wishToHurt(mind, seat));
  return move?.targets?.length === 2 ? move : null;
};

const bareChested: Trigger = (mind, choice) => {
  const canSlash = inRange(mind.knowledge, mind.seat).some((seat) => mind.isFoe(seat));
  return (canSlash && mind.holds("slash") > 0) || mind.holds("duel") > 0 ? { choice } : null;
};

const redirect: Trigger = (mind, choice) => {
  return aimed(paying(mind, choice, 8), (seat) => 0.5 + wishToHurt(mind, seat));
};

const stoneAxe: Trigger = (mind, choice, other) => {
  if (other === null || !mind.isFoe(other)) return null;
  return paying(mind, choice, mind.at(other).hp <= 1 ? 16 : 8);
};

/** It spares a friend, and strips a foe whom one wound would hardly trouble. */
const iceSword: Trigger = (mind, choice, other) => {
  if (other === null) return null;
  const { hp, equipment } = mind.at(other);
  return mind.isFriend(other) || (hp > 2 && equipment.length > 1) ? { choice } : null;
};

/** A skill that is not named here does its owner nothing but good. */
const triggers: Partial<Record<string, Trigger>> = {
  meddle,
  raid,
  redirect,
  "bare-chested": bareChested,
  "stone-axe": stoneAxe,
  "ice-sword": iceSword,
  payback: unlessFriend,
  unyielding: unlessFriend,
  "iron-cavalry": unlessFriend,
  "qilin-bow": unlessFriend,
};

export function invoke(mind: Mind, choices: readonly Choice[], other: Seat | null): Move | null {
  for (const choice of choices) {
    const move = (triggers[choice.as] ?? always)(mind, choice, other);
    if (move) return move;
  }
  return null;
}
