import { skillOf } from "../../../rules/skills/index.ts";
import { hasRoleWith, skillsOn, turnersOn } from "../board-skills.ts";
import type { Observations } from "../observations.ts";
import type { SeenRound } from "../rounds.ts";

/** Why nothing is deduced from the nights, from one of them on. With `skill`, a skill says why. */
export type Unfollowed =
  "skill" | "delayed-death" | "changed-sides" | "disqualified" | "overruled" | "moved";

export interface FollowedNights {
  /** How many, from the first. */
  readonly count: number;
  readonly why: Unfollowed | null;
}

function whyNone({ known }: Observations): Unfollowed | null {
  const odds = skillsOn(known).map(({ skill }) => skill.odds);
  const turners = turnersOn(known);
  if (odds.some(({ leeway }) => leeway?.(known)?.unbounded)) return "skill";
  if (known.spare.length === 0 && turners.some(({ turning }) => turning.certain)) return "skill";
  if (hasRoleWith(known, "delaysDeath")) return "delayed-death";
  // A seat that has lost its skill is like one that passes, unless it may not pass.
  const goesBySides = odds.some(({ reads, tries }) => reads?.(known) || tries === "anyone");
  // A block on a seat that then turns wolf stops a knife that has been made.
  const blocks = skillsOn(known).some(({ skill }) => skill.blocks);
  const isTangled = goesBySides || blocks || hasRoleWith(known, "strikesBack");
  return turners.length > 0 && isTangled ? "changed-sides" : null;
}

/** Whether one of the viewer's acts, on which a later night may turn, may have landed elsewhere. */
function losesTrack({ night, acts }: SeenRound): boolean {
  return [...acts.values()].some((act) => {
    const skill = act && skillOf(act.skill, night.board);
    if (!act || !skill?.odds.opens) return false;
    const effect = { act, skill, seats: [act.target] };
    return skillsOn(night).some(
      (other) => other.skill.odds.leeway?.(night)?.moves?.(night, effect).length,
    );
  });
}

function whyNot({ known, overruled }: Observations, round: SeenRound): Unfollowed | null {
  const { nightfall, night } = round;
  if (night.disqualified.length > nightfall.disqualified.length) return "disqualified";
  const isOverruled = overruled.some((use) => {
    return use.round === night.round && skillOf(use.skill, known.board).odds.opens;
  });
  if (isOverruled) return "overruled";
  return losesTrack(round) ? "moved" : null;
}

export function followedNights(
  observations: Observations,
  rounds: readonly SeenRound[],
): FollowedNights {
  const none = whyNone(observations);
  if (none) return { count: 0, why: none };
  for (const [count, round] of rounds.entries()) {
    const why = whyNot(observations, round);
    if (why) return { count, why };
  }
  return { count: rounds.length, why: null };
}
