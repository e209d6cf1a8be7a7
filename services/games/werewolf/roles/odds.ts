import type { Seat } from "../../../engine/contract.ts";
import type { Wording } from "../../../engine/wording.ts";
import type { Card, Cause, SeatStatus, State } from "../rules/state.ts";
import type { Effect, SkillId } from "./skill.ts";

// What the odds need to know of a skill. The tests compare them with a brute force, and so catch a
// declaration that is wrong. A `state` here is one viewer's, with gaps.

/**
 * Where a use that the viewer did not see could explain something, and so is tried:
 * - `nowhere`: it changes nothing that others see, or has a `leeway`;
 * - `involved`: on the seats that died or were struck at;
 * - `struck`: on those known to have been struck at;
 * - `covered`: on those, and any that the viewer protected;
 * - `viewer`: on the viewer, and on the seats involved tonight or tomorrow night;
 * - `anyone`: on any seat, since it may not be left unused;
 * - `voted`: on a seat that has a vote against it which nobody cast;
 * - `unaimed`: it names no seat;
 * - `cards`: on each living card that `teaches` something.
 */
type Tried =
  | "nowhere"
  | "involved"
  | "struck"
  | "covered"
  | "viewer"
  | "anyone"
  | "voted"
  | "unaimed"
  | "cards";

/** The most that a use may have done, for a skill with too many uses to try. */
export interface Leeway {
  readonly kills?: number;
  /** It may have made any blow miss. */
  readonly saves?: true;
  /** Where it may have made another act land. */
  moves?(state: State, other: Effect): readonly Seat[];
  /** It holds on every night, whoever is alive and whatever the viewer did. */
  readonly lasting?: true;
  /** It may have done anything, so no night is reasoned from. */
  readonly unbounded?: true;
}

/** What a skill of night 1 may make of a seat, unknown to the others. */
export interface Turning {
  /** Its own holder, or any one good seat next to a wolf. */
  readonly of: "holder" | "neighbour";
  /** The seat has one of these statuses for sure, and does not stay as it was dealt. */
  readonly certain?: true;
  statuses(state: State): readonly SeatStatus[];
}

export interface SkillOdds {
  readonly tries: Tried;
  /** What later nights depend on: last night's use, that it is spent, or its latest use. */
  readonly memory: "none" | "night" | "spent" | "latest";
  /** A use makes something possible later. Any other only limits what may follow. */
  readonly opens?: true;
  /** It matters whether its holder is at one of the seats that are tried. */
  readonly holderMatters?: true;
  /** A use on some other seat may kill its holder. */
  readonly recoils?: true;
  /** Its target may follow its holder out by day, of this cause. */
  readonly follows?: Cause;
  teaches?(card: Card): boolean;
  /** Whether it turns on the sides of the seats involved, or only on whether another wolf lives. */
  reads?(state: State): "sides" | "last-wolf" | null;
  leeway?(state: State): Leeway | null;
  readonly turning?: Turning;
  /** What those whom it wakes learn of its holder: alive, one of them, or alive and none of them. */
  readonly company?: "alive" | "among" | "apart";
  /** A yes to its question shows that this skill was used tonight. */
  readonly yesMeans?: SkillId;
  /** The deduction that is given up on its account. */
  drops?(state: State): Wording | null;
}

/** What a dawn's notice shows, when it holds. */
export type NoticeOdds =
  /** Only that its holder was able to act. */
  | "acted"
  /** That a living neighbour of its holder is a wolf. These cards count only once the pack is out. */
  | { readonly neighbours: { maskedByPack(card: Card): boolean } };

/** For a skill whose use shows nothing to others, and changes nothing that they see. */
export const unnoticed: SkillOdds = { tries: "nowhere", memory: "none" };

/** For a knife's `reads`: by a house rule, some wolves cannot be knifed. */
export function readsSelfKnife({ rules }: State): "sides" | null {
  return rules.selfKnife === "plain" ? "sides" : null;
}

/** For the `drops` of a skill that a house rule may force. */
export function dropsIdleLimit({ rules }: State): Wording | null {
  if (rules.idleNights === "free") return null;
  return {
    zh: "不从“必须使用技能、不能连续空过”的规则作推断。",
    en: "Nothing is deduced from the rule that limits nights on which a skill goes unused.",
  };
}
