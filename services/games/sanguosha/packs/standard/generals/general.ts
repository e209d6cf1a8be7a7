import type { Wording } from "../../../../../engine/wording.ts";
import type { Ability } from "../../../rules/ability.ts";

export type Kingdom = "wei" | "shu" | "wu" | "qun";

export interface General {
  readonly id: string;
  readonly name: Wording;
  /** Null for a plain General or Civil Official. */
  readonly kingdom: Kingdom | null;
  readonly gender: "male" | "female";
  readonly hp: number;
  readonly skills: readonly Ability[];
}
