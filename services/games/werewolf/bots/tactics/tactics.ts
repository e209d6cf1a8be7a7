import type { Seat } from "../../../../engine/contract.ts";
import type { SkillId } from "../../roles/role.ts";
import type { Command } from "../../rules/commands.ts";
import type { Claim } from "../../rules/state.ts";
import type { Mind } from "../mind.ts";

/** Picks one of the legal seats, or nobody. */
export type Choice = (mind: Mind, seats: readonly Seat[]) => Seat | null;

/** How one role is played. Most start from the villager's or the werewolf's, and change a part. */
export interface Tactics {
  /** Null uses no skill. */
  night(mind: Mind): Command | null;
  stands(mind: Mind): boolean;
  withdraws(mind: Mind): boolean;
  /** The next thing to say. It must come to null once all has been said. */
  claim(mind: Mind): Claim | null;
  explodes(mind: Mind): boolean;
  readonly elect: Choice;
  readonly exile: Choice;
  readonly shot: Choice;
  /** Whom to take along in an explosion. */
  readonly take?: Choice;
  /** Asked in its own speech. */
  readonly duel?: Choice;
  readonly heir: Choice;
}

/** Null if the skill is not on offer, or `choose` finds nobody for it. */
export function useSkill(mind: Mind, skill: SkillId, choose: Choice): Command | null {
  const prompt = mind.view.prompts.find((each) => each.type === "act" && each.skill === skill);
  const target = prompt?.type === "act" ? choose(mind, prompt.targets) : null;
  return target === null ? null : { type: "act", skill, target };
}
