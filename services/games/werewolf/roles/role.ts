import type { Seat } from "../../../engine/contract.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { Wording } from "../../../engine/wording.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import type { Cause, Death, Fate, Holding, State } from "../rules/state.ts";

/** What the win check counts: 狼, 神 and 民. */
export const groups = ["wolf", "god", "villager"] as const;
export type Group = (typeof groups)[number];

export type Side = "wolves" | "good";

/** A built-in role's id, such as `seer`, or `custom:` and a name. */
export type RoleId = string;

/** Each belongs to one call, so that an act says whose it is. */
export const skillIds = [
  "knife",
  "guard",
  "antidote",
  "poison",
  "check",
  "charm",
  "inspect",
  "dream",
  "fear",
  "curse",
  "model",
  "commune",
  "learn",
  "copied-poison",
  "copied-guard",
  "copied-check",
  "copied-commune",
  "copied-knife",
] as const;
export type SkillId = (typeof skillIds)[number];

/** What a check shows: 查杀 or 金水. */
export type Finding = "wolf" | "good";

/** What the judge shows a role as it opens its eyes. */
export type News =
  | { readonly about: "knife"; readonly seat: Seat | null }
  | { readonly about: "shot"; readonly ready: boolean }
  | { readonly about: "blocked" }
  | { readonly about: "pack"; readonly holdings: readonly Holding[] }
  | { readonly about: "grave"; readonly seat: Seat; readonly finding: Finding };

/** Something done at night, to one living seat. */
export interface Skill {
  readonly id: SkillId;
  readonly name: Wording;
  /** Its use, as a sentence with no full stop. */
  describeUse(target: Seat): Wording;
  /** Why `seat` may not use it on `target` tonight. */
  forbids?(state: State, seat: Seat, target: Seat): Refusal | null;
  /** Its holder may not pass. */
  readonly compulsory?: true;
  /** What its holder learns: wolf or good, the card, or the card that the target poses as. */
  readonly shows?: "side" | "card" | "pose";
  /** The death that it brings its target tonight, unless that is warded off. */
  strikes?(state: State, target: Seat): Cause | null;
  /** Whether it keeps its target from this fate tonight. */
  wards?(state: State, fate: Fate): boolean;
  /** Its target has no skill tonight. If that is a wolf, there is no knife either. */
  readonly blocks?: true;
}

/** A role's turn at night. It uses at most one of its skills. */
interface Call {
  /** The lowest is called first. */
  rank(rules: HouseRules): number;
  /** Called on night 1 alone, and only so that the judge learns who has the card. */
  readonly onlyToIdentify?: true;
  readonly firstNightOnly?: true;
  readonly skills: readonly Skill[];
  /** How the judge addresses those who wake, if not by the role's name. */
  readonly address?: Wording;
  /** What the judge asks, in the same words whether the role is alive or dead. */
  readonly question?: Wording;
  /** How to tell that it used no skill. */
  readonly idle?: Wording;
  /** It is shown whether it could shoot, were it to die tonight. */
  readonly showsShot?: true;
  news?(state: State, seat: Seat): News | null;
  /** For the judge, where the question's unchanging words do not hold tonight. */
  caution?(state: State, seat: Seat): Wording | null;
}

export interface Role {
  readonly id: RoleId;
  readonly group: Group;
  readonly name: Wording;
  /** For a small badge on a seat. */
  readonly initial: Wording;
  /** Its rule, for whoever is dealt it. A custom role has none. */
  readonly summary?: Wording;
  /** A board has at most one. */
  readonly single?: true;
  readonly call?: Call;
  /** Wakes at this role's call, and knows the others who do. */
  readonly wakesWith?: RoleId;
  /** Wakes at this role's call only once all who belong there are out. */
  readonly inherits?: RoleId;
  /** Does not know the pack from the deal, but is shown it at this call on night 1. */
  readonly meetsPackAt?: RoleId;
  /** The pack may not pick this seat. */
  readonly knifeProof?: true;
  /** What a check shows, if not what its group would. */
  readonly checksAs?: Finding;
  posesAs?(state: State): RoleId | undefined;
  readonly explodes?: true;
  /** May take a seat along when exploding. */
  readonly takes?: true;
  /** May challenge a seat once, in a day's speeches. */
  readonly duels?: true;
  /** A shot on dying, unless the manner of the death forbids it. */
  readonly shot?: { forbids(state: State, cause: Cause): Refusal | null };
  /** Shows the card and stays, when exiled. */
  flips?(rules: HouseRules): boolean;
  /** The death that follows from this role's own. */
  linkedDeath?(state: State, death: Omit<Death, "round">): Fate | null;
  /** The seat that has one more vote against it in today's exile. */
  extraVote?(state: State): Seat | null;
  /** The seat whose side it wins with, if not its own. */
  sidesWith?(state: State): Seat | undefined;
}

export function sideOf(group: Group): Side {
  return group === "wolf" ? "wolves" : "good";
}

export function findingOf(group: Group | undefined): Finding {
  return group === "wolf" ? "wolf" : "good";
}
