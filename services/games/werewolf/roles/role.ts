import type { Seat } from "../../contract.ts";
import type { Refusal } from "../../refusal.ts";
import type { Wording } from "../../wording.ts";
import type { Rules } from "../rules.ts";
import type { Death, State } from "../state.ts";

/** What the win check counts: 狼, 神 and 民. */
export const groups = ["wolf", "god", "villager"] as const;
export type Group = (typeof groups)[number];

export type Side = "wolves" | "good";

/** A built-in role's id, such as `seer`, or `custom:` and a name. */
export type RoleId = string;

export const skillIds = ["knife", "guard", "antidote", "poison", "check"] as const;
export type SkillId = (typeof skillIds)[number];

/** What a check shows: 查杀 or 金水. */
export type Finding = "wolf" | "good";

/** What the judge shows a role as it opens its eyes. */
export type News =
  | { readonly about: "knife"; readonly seat: Seat | null }
  | { readonly about: "shot"; readonly ready: boolean };

/** Something done at night, to one living seat. */
export interface Skill {
  readonly id: SkillId;
  /** Why `seat` may not use it on `target` tonight. */
  forbids?(state: State, seat: Seat, target: Seat): Refusal | null;
  finds?(state: State, target: Seat): Finding;
}

/** A role's turn at night. It uses at most one of its skills. */
export interface Call {
  /** The lowest is called first. */
  rank(rules: Rules): number;
  /** Called on night 1 alone, and only so that the judge learns who has the card. */
  readonly onlyToIdentify?: true;
  readonly skills: readonly Skill[];
  /** How the judge addresses those who wake, if not by the role's name. */
  readonly address?: Wording;
  /** What the judge asks, in the same words whether the role is alive or dead. */
  readonly question?: Wording;
  /** How to tell that it used no skill. */
  readonly idle?: Wording;
  news?(state: State, seat: Seat): News | null;
}

export interface Role {
  readonly id: RoleId;
  readonly group: Group;
  readonly name: Wording;
  /** For a small badge on a seat. */
  readonly initial: Wording;
  /** A board has at most one. */
  readonly single?: true;
  readonly call?: Call;
  /** Wakes at this role's call, and knows the others who do. */
  readonly wakesWith?: RoleId;
  readonly explodes?: true;
  /** A shot on dying, unless the manner of the death forbids it. */
  readonly shot?: { forbids(death: Death): Refusal | null };
  /** Shows the card and stays, when exiled. */
  flips?(rules: Rules): boolean;
}

export function sideOf(group: Group): Side {
  return group === "wolf" ? "wolves" : "good";
}
