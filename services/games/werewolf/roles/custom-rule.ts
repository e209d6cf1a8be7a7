import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { customName } from "../../../engine/typed-name.ts";
import { defaultRules } from "../rules/house-rules.ts";
import type { Card } from "../rules/state.ts";
import type { Finding, Role, RoleId } from "./role.ts";
import { werewolf } from "./werewolf.ts";

/** `kill` works as a poison, and `protect` as a guard. */
export const customEffects = ["kill", "protect", "block", "swap", "see-side", "see-card"] as const;
export type CustomEffect = (typeof customEffects)[number];

/** Whether it may name a seat again: freely, not two nights running, or never. */
export const repeatLimits = ["free", "not-running", "never"] as const;

export const customLimits = { fromNight: 9, seats: 3, uses: 9 };

/** What a club says of its own role. These are stored: add to them, and change none. */
export interface CustomRule {
  /** It is called just before this built-in role, on the board or not, or else `lastPlace`. */
  readonly before?: RoleId;
  readonly fromNight?: number;
  /** How many seats it names: one, if left out. With none it is only called. */
  readonly seats?: number;
  /** In a match. No limit, if left out. */
  readonly uses?: number;
  readonly repeats?: (typeof repeatLimits)[number];
  /** Dawn announces the seats that it named. */
  readonly announced?: boolean;
  /** A wolf wakes with the pack unless this is false. */
  readonly pack?: boolean;
  readonly checksAs?: Finding;
  readonly effect?: CustomEffect;
}

/** The number of seats that an effect needs, where only one will do. */
export const seatsForEffect: Partial<Record<CustomEffect, number>> = {
  swap: 2,
  "see-side": 1,
  "see-card": 1,
};

export const lastPlace = "dawn";

/** Each is in time for what it bears on: a swap for the checks, and a kill for the hunter's sign. */
const usualPlaces: Readonly<Record<CustomEffect, RoleId>> = {
  kill: "poisoner",
  protect: "guard",
  block: "nightmare",
  swap: "magician",
  "see-side": "seer",
  "see-card": "psychic",
};

/** The role that it is called before, or `lastPlace`. */
export function placeOf({ before, effect }: CustomRule = {}): string {
  return before ?? (effect ? usualPlaces[effect] : lastPlace);
}

/** A swap made after the pack's call could make a check wrong that had been answered. */
export function mayBeCalledBefore({ effect }: CustomRule, next: Role | undefined): boolean {
  const rankOf = (role?: Role): number =>
    role?.call?.rank(defaultRules) ?? Number.POSITIVE_INFINITY;
  return effect !== "swap" || rankOf(next) <= rankOf(werewolf);
}

/** `next` is the role that it is called before. */
export function customRuleFault(
  { role, group, count }: Card,
  rule: CustomRule,
  next: Role | undefined,
): Refusal | null {
  const name = customName(role);
  const { effect, announced, pack, seats = 1 } = rule;
  const fault = (en: string, zh: string): Refusal => {
    return refusal("wrong-rule", `“${name}”: ${en}`, `“${name}”：${zh}`);
  };
  const needed = effect && seatsForEffect[effect];
  if (needed && seats !== needed)
    return fault(`this effect names ${needed}, not ${seats}.`, `这种效果须选 ${needed} 个座位。`);
  if (seats === 0 && (effect || announced)) {
    return fault(
      "an effect or an announcement needs a seat to name.",
      "有效果或要公布的技能至少须选一个座位。",
    );
  }
  if (pack && group !== "wolf")
    return fault("only a wolf wakes with the pack.", "只有狼人能与狼队一起睁眼。");
  if (!mayBeCalledBefore(rule, next))
    return fault("a swap is called before the wolves.", "交换须在狼人睁眼之前。");
  if (seats === 0 || count === 1) return null;
  return fault(
    "a board has one card of a role that names seats.",
    "要选座位的身份，一个板子只能有一位。",
  );
}
