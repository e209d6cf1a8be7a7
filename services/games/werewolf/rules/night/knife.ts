import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { roleAt } from "../../roles/index.ts";
import { isLastWolf, isWolf } from "../seats.ts";
import type { State } from "../state.ts";

// What limits any knife, whoever holds it.

const firstNight = refusal(
  "no-first-knife",
  "By this match's rules, there is no knife on night 1.",
  "按本局规则，第1夜没有狼刀。",
);

export function isKnifeless({ round, rules }: State): boolean {
  return round === 1 && !rules.firstNightKnife;
}

export function knifeFault(state: State, target: Seat): Refusal | null {
  if (isKnifeless(state)) return firstNight;
  const victim = roleAt(state, target);
  if (!victim?.knifeProof) return null;
  const { en, zh } = victim.name;
  return refusal("knife-proof", `The ${en.toLowerCase()} cannot be knifed.`, `${zh}不能被刀。`);
}

const notPlain = refusal(
  "self-knife",
  "By this match's rules, the only wolf who may be knifed is a plain one who is not the last. Enter no kill.",
  "按本局规则，只能自刀普通狼人，且不能是最后一狼。请记为空刀。",
);

/** The pack may try this, and it is no kill. They are not told, since the wolf may be unknown to them. */
export function selfKnifeFault(state: State, target: Seat): Refusal | null {
  if (state.rules.selfKnife === "any" || !isWolf(state, target)) return null;
  const victim = roleAt(state, target);
  const isPlain = victim !== undefined && victim.wakesWith === victim.id;
  return isPlain && !isLastWolf(state, target) ? null : notPlain;
}
