import type { Seat } from "../../../engine/contract.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { Wording } from "../../../engine/wording.ts";
import type { Board, Cause, Change, Dying, Fate, Notice, State } from "../rules/state.ts";
import type { Call, CallPart } from "./call.ts";
import type { DaySkill } from "./day-skill.ts";
import type { NoticeOdds } from "./odds.ts";
import type { Effect } from "./skill.ts";

/** What the win check counts: 狼, 神 and 民. `third` checks as good, and is counted in none. */
export const groups = ["wolf", "god", "villager", "third"] as const;
export type Group = (typeof groups)[number];

export type Side = "wolves" | "good";

/** A built-in role's id, such as `seer`, or `custom:` and a name. */
export type RoleId = string;

/** What a check shows: 查杀 or 金水. */
export type Finding = "wolf" | "good";

/** Cards that are left undealt for a role to take. */
interface SpareRule {
  readonly count: number;
  /** Why these may not be the spare cards. */
  forbids(spare: Board): Refusal | null;
  /** Whether a deal by lot may leave them, where the board gives it the choice. */
  usual(spare: Board): boolean;
  /** What the odds say of the other sets, which they count too. */
  readonly unusual?: Wording;
}

/** What each dawn announces while a role is on the board, whether or not it lives. */
interface DawnNotice {
  /** `holder` is undefined if no seat has its skill tonight. `dead` are tonight's. */
  of(state: State, holder: Seat | undefined, dead: readonly Seat[]): Omit<Notice, "role">;
  describe(notice: Notice): Wording;
  readonly odds: NoticeOdds;
  /** The seats that it names may only gesture in the day's speeches. */
  readonly silences?: true;
}

/**
 * An exile that shows the card. The seat `flips` and stays without a vote, is `shown` and leaves,
 * `stays` as it was, or `lingers` until the next dawn.
 */
export type ShownExile = "flips" | "shown" | "stays" | "lingers";

export interface Role {
  readonly id: RoleId;
  readonly group: Group;
  readonly name: Wording;
  /** What else people call it, parted by spaces. A name that some clubs give another is left out. */
  readonly otherNames?: string;
  /** For a small badge on a seat. */
  readonly initial: Wording;
  /** Its rule, for whoever is dealt it. A custom role has none. */
  readonly summary?: Wording;
  /** A board has at most one. */
  readonly single?: true;
  readonly spare?: SpareRule;

  // By night.
  readonly call?: Call;
  readonly parts?: readonly CallPart[];
  /** Wakes at this role's call, and knows the others who do. */
  readonly wakesWith?: RoleId;
  /** Wakes at this role's call only once all who belong there are out. */
  readonly inherits?: RoleId;
  /** Does not know the pack from the deal, but is shown it at this call on night 1. */
  readonly meetsPackAt?: RoleId;
  /** Seats that have the knife tonight on its account. */
  givesKnife?(state: State): readonly Seat[];
  /** Seats that have no skill tonight on its account. */
  seals?(state: State): readonly Seat[];
  /** The pack may not pick this seat. */
  readonly knifeProof?: true;
  /** What a check shows, if not what its group would. */
  readonly checksAs?: Finding;
  posesAs?(state: State): RoleId | undefined;
  /** The death that comes to the user of an act that lands on it. */
  strikesBack?(state: State, effect: Effect): Cause | null;
  /** Whether it stays until it has spoken. `left` are the other seats that outlive the night. */
  delaysDeath?(state: State, fate: Fate, left: readonly Seat[]): boolean;
  readonly notice?: DawnNotice;

  // By day.
  readonly explodes?: true;
  forbidsExplosion?(state: State): Refusal | null;
  /** Its card is shown when it explodes. */
  readonly explodesOpenly?: true;
  /** May take a seat along when exploding. */
  readonly takes?: { forbids(state: State, seat: Seat): Refusal | null };
  /** May challenge a seat once, in a day's speeches. */
  readonly duels?: true;
  readonly daySkills?: readonly DaySkill[];
  /** The seat that has one more vote against it in today's exile. */
  extraVote?(state: State): Seat | null;
  /** Who leaves, if today's vote falls on `seat`. */
  movesExile?(state: State, seat: Seat): Seat | null;
  whenExiled?(state: State, seat: Seat): ShownExile | null;

  // At a death.
  /** Whether it lives through this. Nothing lives through a ruling. */
  survives?(state: State, dying: Dying): boolean;
  /** A shot on dying, unless the manner of the death forbids it. */
  readonly shot?: { forbids(state: State, cause: Cause): Refusal | null };
  /** The death that follows from this role's own. `gone` are all who are leaving with it. */
  linkedDeath?(state: State, dying: Dying, gone: readonly Seat[]): Fate | null;
  /** Two seats that leave together on its account. */
  couple?(state: State): readonly Seat[];

  // At the win check.
  /** What a seat becomes just before it. `left` are those who count as alive. */
  turns?(state: State, left: readonly Seat[]): Change | null;
  /** The seats that it has made a side of their own. While one lives, no other side wins. */
  thirdSide?(state: State): readonly Seat[];
  /** Whether it wins alone, if nobody else does. */
  winsAlone?(state: State, seat: Seat, left: readonly Seat[]): boolean;
  /** The seat whose side it wins with, if not its own. */
  sidesWith?(state: State): Seat | undefined;
}

export function sideOf(group: Group): Side | "other" {
  if (group === "third") return "other";
  return group === "wolf" ? "wolves" : "good";
}

export function findingOf(group: Group | undefined): Finding {
  return group === "wolf" ? "wolf" : "good";
}
