import type { Seat } from "../../../engine/contract.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { Wording } from "../../../engine/wording.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import type { Holding, State } from "../rules/state.ts";
import type { Finding, RoleId } from "./role.ts";
import type { Skill, SkillId } from "./skill.ts";

/** What the judge shows a seat as it opens its eyes. */
export type News =
  | { readonly about: "knife"; readonly seat: Seat | null }
  | { readonly about: "shot"; readonly ready: boolean }
  | { readonly about: "blocked" }
  | { readonly about: "pack"; readonly holdings: readonly Holding[] }
  | { readonly about: "grave"; readonly seat: Seat; readonly finding: Finding }
  | { readonly about: "spare"; readonly cards: readonly RoleId[] }
  /** Whether the night has killed it, though its death will be delayed. */
  | { readonly about: "dying"; readonly dying: boolean }
  /** That it is one of those whom this part of a role's call wakes, with these others. */
  | {
      readonly about: "company";
      readonly role: RoleId;
      readonly part: string;
      readonly seats: readonly Seat[];
    };

/** A turn at night, in which at most one skill is used. */
export interface Call {
  /** The lowest is called first. Leave two free below a role's own, for custom roles. */
  rank(rules: HouseRules): number;
  /** Called on night 1 alone, and only so that the judge learns who has the card. */
  readonly onlyToIdentify?: true;
  /** Why it is left out tonight. Everyone hears the calls, so this must be common knowledge. */
  unlessHeld?(state: State): Refusal | null;
  readonly skills: readonly Skill[];
  /** How the judge addresses those who wake, if not by the role's name. */
  readonly address?: Wording;
  /** What the judge asks, in the same words whether the role is alive or dead. */
  readonly question?: Wording;
  /** How to tell that it used no skill. */
  readonly idle?: Wording;
  /** It is shown whether it could shoot, were it to die tonight, or whether it is dying. */
  readonly showsFate?: "shot" | "dying";
  news?(state: State, seat: Seat): News | null;
  /** For the judge, where the question's unchanging words do not hold tonight. */
  caution?(state: State, seat: Seat): Wording | null;
}

/** A further turn that comes with a role: a second act, or the waking of other seats. */
export interface CallPart extends Call {
  readonly part: string;
  /** Those whom the judge wakes with a touch. Without it, the eyes that are open stay open. */
  wakes?(state: State): readonly Seat[];
  /** Those whose numbers they are shown. */
  company?(state: State): readonly Seat[];
  /** How a phone tells that to one of them. */
  describeCompany?(others: Wording): Wording;
  /** The skills whose tags they then know to be on themselves and on their company. */
  readonly tags?: { readonly woken: SkillId; readonly company: SkillId };
  /** They may talk to each other, as the pack does. */
  readonly talks?: true;
}
