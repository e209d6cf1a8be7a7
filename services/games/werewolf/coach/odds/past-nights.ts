import type { SkillId } from "../../roles/skill.ts";
import type { Act, InRound, State } from "../../rules/state.ts";
import { bystander } from "./night-plan.ts";

/** One way that the nights so far may have gone, cut down to what later nights depend on. */
export interface PastNights {
  readonly key: string;
  readonly acts: State["acts"];
  /** The skills that it has used up, or may not repeat. */
  readonly limits: readonly string[];
  /** What it makes possible later. */
  readonly openings: string;
}

const once: readonly SkillId[] = ["antidote", "poison", "copied-poison", "copied-knife", "learn"];
const overnight: readonly SkillId[] = ["guard", "copied-guard", "dream", "fear", "charm"];
const opening: readonly SkillId[] = ["learn", "dream", "curse"];

function keyOf({ skill, target, round, role = "" }: InRound<Act>): string {
  return `${skill} ${target} ${round} ${role}`;
}

export function pastNightsOf(all: State["acts"], tonight: number): PastNights {
  const curse = all.findLast(({ skill }) => skill === "curse");
  const acts = all.flatMap((act): InRound<Act>[] => {
    if (once.includes(act.skill)) return [{ ...act, target: 0, round: 0 }];
    const lasts =
      overnight.includes(act.skill) && act.round === tonight && act.target !== bystander;
    return lasts || act === curse ? [act] : [];
  });
  const keysOf = (opens: boolean): string[] => {
    return acts
      .filter(({ skill }) => opening.includes(skill) === opens)
      .map(keyOf)
      .sort();
  };
  const [limits, openings] = [keysOf(false), keysOf(true).join()];
  return { key: `${openings}/${limits.join()}`, acts, limits, openings };
}

/** Without those that allow nothing more than another does, so that equal cases meet. */
export function withoutDominated(pasts: readonly PastNights[]): PastNights[] {
  const distinct = [...new Map(pasts.map((past) => [past.key, past])).values()];
  const outdoes = (one: PastNights, other: PastNights): boolean => {
    if (one === other || one.openings !== other.openings) return false;
    return one.limits.every((limit) => other.limits.includes(limit));
  };
  const kept = distinct.filter((past) => !distinct.some((other) => outdoes(other, past)));
  return kept.sort((one, other) => (one.key < other.key ? -1 : 1));
}
