import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { customName } from "../../../engine/typed-name.ts";
import type { Card } from "../rules/state.ts";
import type { Finding, RoleId } from "./role.ts";

/** `kill` works as a poison, and `protect` as a guard. */
export const customEffects = ["kill", "protect", "block", "swap", "see-side", "see-card"] as const;
export type CustomEffect = (typeof customEffects)[number];

/** Whether it may name a seat again: freely, not two nights running, or never. */
export const repeatLimits = ["free", "not-running", "never"] as const;

export const customLimits = { fromNight: 9, seats: 3, uses: 9 };

/** What a club says of its own role. These are stored: add to them, and change none. */
export interface CustomRule {
  /** It is called just before this built-in role, whether or not that is on the board; else last. */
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

export function customRuleFault({ role, group, count }: Card, rule: CustomRule): Refusal | null {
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
  if (seats === 0 || count === 1) return null;
  return fault(
    "a board has one card of a role that names seats.",
    "要选座位的身份，一个板子只能有一位。",
  );
}
