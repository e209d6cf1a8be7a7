import type { Seat } from "../../../engine/contract.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { Wording } from "../../../engine/wording.ts";
import type { Act, Change, Fate, State } from "../rules/state.ts";
import type { SkillOdds } from "./odds.ts";
import type { RoleId } from "./role.ts";

/** A built-in skill's id, such as `antidote`. A custom role's skill has its role's id. */
export type SkillId = string;

/**
 * The words in which the rule book says how skills meet: a swap moves a `poison`, whoever's it is.
 * `kill` is any other death, `shield` any other protection, `bond` ties seats together, `mark`
 * does something else to a seat, and `choice` names no seat.
 */
export const skillKinds = [
  "knife",
  "antidote",
  "poison",
  "guard",
  "check",
  "dream",
  "kill",
  "shield",
  "block",
  "swap",
  "bond",
  "mark",
  "choice",
] as const;
export type SkillKind = (typeof skillKinds)[number];

export interface SeatCount {
  readonly least: number;
  readonly most: number;
}

/** Where a sheet's night holds a skill. */
interface SheetKey {
  readonly key: string;
  /** Its key on a board where another role has `key` by right. */
  readonly otherwise?: string;
  /**
   * Unless it is just what was named. `flag` is `true`; `choosers` is an object with the seats as
   * keys; and `chosen` is the skill's id, under its user's seat in that object.
   */
  readonly form?: "flag" | "choosers" | "chosen";
}

/** An act that works tonight. */
export interface Effect {
  readonly act: Act;
  readonly skill: Skill;
  /** The seats that it lands on, in the order in which they were named. */
  readonly seats: readonly Seat[];
  /** It was turned on its user, so that a death by it is by `reflect`. */
  readonly reflected?: true;
}

/** A night with every act blocked or redirected as it is due. */
export interface Night {
  readonly state: State;
  readonly effects: readonly Effect[];
}

/** A death that comes tonight unless something wards it off. */
export interface Blow extends Fate {
  readonly pierces?: true;
}

export interface Redirection {
  readonly seat: Seat;
  readonly reflected?: true;
}

/** Something done at night. Its hooks come in the order in which a night runs through them. */
export interface Skill {
  readonly id: SkillId;
  readonly name: Wording;
  /** The console's question, the word that goes before what is named, and the way to say no. */
  readonly labels: { readonly ask: Wording; readonly verb: Wording; readonly pass: Wording };
  readonly kind: SkillKind;
  /** How many living seats it names, if not one. */
  readonly names?: SeatCount;
  /** The cards of which it names one, in place of seats. */
  cards?(state: State): readonly RoleId[];
  /** Its use, as a sentence with no full stop. `named` is its seats or its card, in words. */
  describeUse(named: Wording): Wording;
  /** What the table calls the seats that it names, and until when. */
  readonly tag?: { readonly name: Wording; readonly until: "dawn" | "dusk" | "end" };
  readonly sheet: SheetKey;
  /** Whom a bot with no tactics of its own names. */
  readonly aim: "enemy" | "friend" | "unknown" | "anyone";
  /** What it is in the statistics and the points: a blow that can hit a wolf, or a check. */
  readonly counts: "hit" | "check" | null;
  readonly odds: SkillOdds;

  /** Why `seat` may not use it on `target` tonight. Where no seat is named, `target` is `seat`. */
  forbids?(state: State, seat: Seat, target: Seat): Refusal | null;
  forbidsCard?(state: State, card: RoleId): Refusal | null;
  /** Why its holder may not pass, so long as there is enough to name. */
  forbidsPass?(state: State): Refusal | null;
  /** What the judge must know first on night 1: who the wolves are, or any third card too. */
  readonly needs?: "wolves" | "sides";
  /** What its holder learns: wolf or good, the card, or the card that the target poses as. */
  readonly shows?: "side" | "card" | "pose";
  /** A question about its target, to which its holder is told yes or no. */
  readonly asks?: {
    holds(night: Night, target: Seat): boolean;
    describe(holds: boolean): Wording;
  };
  /** What seats become as soon as it is used. */
  changes?(state: State, act: Act): readonly Change[];

  /** Its targets have no skill tonight. If one is a wolf, there is no knife either. */
  readonly blocks?: true;
  /** Whether it and this other act both fail. */
  cancels?(state: State, own: Effect, other: Effect): boolean;
  /** Where another act, now aimed at `seat`, lands instead. */
  redirects?(night: Night, own: Effect, other: Effect, seat: Seat): Redirection | null;
  strikes?(night: Night, own: Effect): readonly Blow[];
  /** Whether it keeps this blow from landing. */
  wards?(night: Night, own: Effect, blow: Fate): boolean;
  /** What decided whom it strikes, as a clause, where naming a seat does not. */
  decidedBy?(night: Night, own: Effect): Wording | null;
}
