import type { Seat } from "../../../../engine/contract.ts";
import type { SkillId } from "../../roles/skill.ts";
import type { Act, InRound, State } from "../state.ts";

// What has been done with a skill so far.

export function namedBy({ target, targets }: Act): readonly Seat[] {
  return targets ?? [target];
}

export function usesOf(state: State, skill: SkillId): InRound<Act>[] {
  return state.acts.filter((act) => act.skill === skill);
}

export function lastUse(state: State, skill: SkillId): InRound<Act> | undefined {
  return state.acts.findLast((act) => act.skill === skill);
}

export function useOn(state: State, skill: SkillId, night: number): InRound<Act> | undefined {
  return state.acts.find((act) => act.skill === skill && act.round === night);
}

/** The seat that was named. Limits apply to this. */
export function targetOn(state: State, skill: SkillId, night: number): Seat | null {
  return useOn(state, skill, night)?.target ?? null;
}

/** The seats that it landed on: none if it failed. Tonight's are known only from dawn. */
export function landedOn(state: State, skill: SkillId, night: number): Seat[] {
  const act = useOn(state, skill, night);
  if (!act) return [];
  return namedBy(act).flatMap((named) => {
    const diversion = state.diversions.findLast((each) => {
      return each.skill === skill && each.round === night && each.named === named;
    });
    return diversion ? (diversion.hit ?? []) : named;
  });
}

/** The seats that its last use named. */
export function lastNamed(state: State, skill: SkillId): readonly Seat[] {
  const act = lastUse(state, skill);
  return act ? namedBy(act) : [];
}
