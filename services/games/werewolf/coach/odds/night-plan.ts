import type { Seat } from "../../../../engine/contract.ts";
import type { Role, RoleId } from "../../roles/role.ts";
import type { Skill } from "../../roles/skill.ts";
import { nightOrder } from "../../rules/night/calls.ts";
import { living } from "../../rules/seats.ts";
import { skillOf } from "../../rules/skills/index.ts";
import type { Act } from "../../rules/state.ts";
import type { SeenRound } from "./rounds.ts";

// Nearly every skill may go unused, so a hidden use is worth trying only where it could explain
// something that was seen. That leaves a handful of ways to play a night.

/** Stands for any living seat that the night leaves alone. */
export const bystander: Seat = -1;

/** With this many, the dreamer can pick one that is not himself, last night's or tomorrow's. */
const enoughBystanders = 4;

export interface NightPlan {
  readonly round: SeenRound;
  /** Those that could matter, in order. */
  readonly calls: readonly Role[];
  /** The seats whose fate tonight the viewer knows something of. */
  readonly involved: readonly Seat[];
  /** The targets worth trying for a hidden use of a skill. */
  targets(skill: Skill): readonly Seat[];
  /** The seats at which it matters whether they hold this role. */
  seatsToTry(role: Role): readonly Seat[];
  /** Whether the mechanical wolf could have had a reason to wait until tonight to learn. */
  readonly learns: boolean;
  /** The cards that a psychic was shown, on any night. */
  readonly poses: readonly RoleId[];
}

function union(...lists: (readonly Seat[])[]): Seat[] {
  return [...new Set(lists.flat())];
}

function ownActs({ acts }: SeenRound): Act[] {
  return [...acts.values()].filter((act) => act !== null);
}

function ownTargets(round: SeenRound, test: (skill: Skill) => unknown): Seat[] {
  return ownActs(round).flatMap(({ skill, target }) => (test(skillOf(skill)) ? target : []));
}

/** The seats that are known to have been struck at. */
function struckIn(round: SeenRound): Seat[] {
  const told = [...round.news.values()].flatMap(
    (news) => (news.about === "knife" && news.seat) || [],
  );
  return union(
    told,
    ownTargets(round, ({ strikes }) => strikes),
  );
}

function disarmed({ news }: SeenRound, viewer: readonly Seat[]): readonly Seat[] {
  return [...news.values()].some((told) => told.about === "shot" && !told.ready) ? viewer : [];
}

function involvedIn(round: SeenRound | undefined, viewer: readonly Seat[]): Seat[] {
  if (!round) return [];
  const dead = round.trusted ? union(round.dawn?.seats ?? [], round.overtaken) : [];
  return union(dead, struckIn(round), disarmed(round, viewer));
}

function matters({ strikes, wards, blocks, id }: Skill): boolean {
  return Boolean(strikes ?? wards ?? blocks) || ["charm", "curse", "learn"].includes(id);
}

export function planNight(
  rounds: readonly SeenRound[],
  round: SeenRound,
  viewer: readonly Seat[],
): NightPlan {
  const tonight = rounds.indexOf(round);
  const involved = involvedIn(round, viewer);
  const near = union(involved, involvedIn(rounds[tonight + 1], viewer));
  const seats = living(round.table);
  const dreams = seats.length - near.length < enoughBystanders ? seats : [...near, bystander];
  const feared = ownTargets(round, ({ blocks }) => blocks);
  const covered = union(
    struckIn(round),
    ownTargets(round, ({ wards }) => wards),
  );
  const cursed = rounds.slice(tonight).find((later) => later.cursed !== null)?.cursed;
  const isPose = ({ skill }: Act): boolean => skillOf(skill).shows === "pose";

  function targets(skill: Skill): readonly Seat[] {
    if (skill.kind === "dream") return dreams;
    if (skill.blocks) return dreams.includes(bystander) ? union(viewer, near) : seats;
    if (skill.id === "curse") return cursed ? [cursed] : [];
    if (skill.id === "charm") return round.charmed ? union(involved, [round.charmed]) : involved;
    if (skill.id === "antidote") return covered;
    return skill.wards ? struckIn(round) : involved;
  }

  function seatsToTry({ call, linkedDeath, posesAs }: Role): readonly Seat[] {
    const lists: (readonly Seat[])[] = [feared];
    if (call?.skills.some(({ kind }) => kind === "dream")) lists.push(dreams);
    if (call?.skills.some(({ id }) => id === "antidote")) lists.push(covered);
    if (linkedDeath) lists.push(involved);
    if (posesAs) lists.push(ownTargets(round, ({ shows }) => shows === "pose"));
    return union(...lists).filter((seat) => seat !== bystander);
  }

  const calls = nightOrder(round.table)
    .flatMap((call) => (call.part ? [] : call.role))
    .filter(({ id, call }) => {
      return call?.skills.some(matters) || round.acts.get(id) || round.news.has(id);
    });
  const earlier = rounds.slice(0, tonight).flatMap(ownActs);
  const hindered = earlier.some((act) => {
    const unposed = isPose(act) && calls.some(({ id, posesAs }) => posesAs && id === act.role);
    return unposed || skillOf(act.skill).blocks;
  });
  const poses = rounds.flatMap(ownActs).flatMap((act) => (isPose(act) && act.role) || []);
  return { round, calls, involved, targets, seatsToTry, learns: tonight === 0 || hindered, poses };
}

export function hiddenSkills({ call }: Role): Skill[] {
  return call?.skills.filter(matters) ?? [];
}
