import type { Seat } from "../../../../engine/contract.ts";
import { roleAt, roleOf } from "../../roles/index.ts";
import { findingOf, type Role, type RoleId } from "../../roles/role.ts";
import type { Skill } from "../../roles/skill.ts";
import { callsOf, hasKnife, isBlocked, type NightCall } from "../../rules/night/calls.ts";
import { nightFates } from "../../rules/night/fates.ts";
import { shownBy } from "../../rules/night/findings.ts";
import { skillNews } from "../../rules/night/news.ts";
import { holdingsOf } from "../../rules/seats.ts";
import { shotFault } from "../../rules/shot.ts";
import { skillOf } from "../../rules/skills/index.ts";
import { targetOn } from "../../rules/skills/uses.ts";
import type { Act, Fate, State } from "../../rules/state.ts";
import { hiddenSkills, type NightPlan } from "./night-plan.ts";
import type { SeenRound } from "./rounds.ts";

// Plays a night by the game's own rules, on a table where only the cards that matter are placed.

/** What a night needs to know of the cards that are still in play. */
export interface CardsInPlay {
  readonly roles: readonly RoleId[];
  readonly lastWolf: boolean;
}

interface PlayedNight {
  readonly acts: State["acts"];
  readonly doomed: readonly Seat[];
}

/** The holder of a card that lies at none of the seats that matter. */
const elsewhere: Seat = 0;

/** The roles from which the mechanical wolf gains a skill that others could notice. */
const teachers: readonly RoleId[] = ["witch", "guard", "hunter"];

function callOf(role: Role): NightCall {
  return callsOf(role)[0] as NightCall;
}

function holderOf(state: State, role: Role): Seat {
  return holdingsOf(state).find((held) => held.role === role.id)?.seat ?? elsewhere;
}

function mayUse(
  state: State,
  living: CardsInPlay,
  role: Role,
  skill: Skill,
  target: Seat,
): boolean {
  if (skill.id === "knife") return !roleAt(state, target)?.knifeProof;
  if (skill.id === "copied-knife" && !living.lastWolf) return false;
  return !skill.forbids?.(state, holderOf(state, role), target);
}

function learningActs(plan: NightPlan, state: State, living: CardsInPlay, pupil: Role): Act[] {
  if (!plan.learns || state.acts.some(({ skill }) => skill === "learn")) return [];
  return state.board.flatMap(({ role, group }): Act[] => {
    const useful = group === "wolf" || teachers.includes(role) || plan.poses.includes(role);
    if (!useful || role === pupil.id || !living.roles.includes(role)) return [];
    return [{ skill: "learn", seats: [], target: elsewhere, finding: findingOf(group), role }];
  });
}

/** Null is a pass. */
function hiddenActs(
  plan: NightPlan,
  state: State,
  living: CardsInPlay,
  role: Role,
): (Act | null)[] {
  const alive = hasKnife(callOf(role)) || living.roles.includes(role.id);
  if (!alive || isBlocked(state, callOf(role))) return [null];
  const acts = hiddenSkills(role).flatMap((skill): Act[] => {
    if (skill.id === "learn") return learningActs(plan, state, living, role);
    const targets = plan.targets(skill).filter((seat) => mayUse(state, living, role, skill, seat));
    return targets.map((target) => ({ skill: skill.id, seats: [], target, finding: null }));
  });
  return acts.some(({ skill }) => skillOf(skill).kind === "dream") ? acts : [null, ...acts];
}

function fitsOwnAct(state: State, living: CardsInPlay, role: Role, act: Act): boolean {
  const skill = skillOf(act.skill);
  if (!skill.shows) return mayUse(state, living, role, skill, act.target);
  return !roleAt(state, act.target)?.posesAs || shownBy(state, skill, act.target).role === act.role;
}

function fitsNews({ news }: SeenRound, state: State, role: Role, viewer: Seat): boolean {
  const told = news.get(role.id);
  // The rest is about single seats, and is among the constraints.
  if (!told || hasKnife(callOf(role)) || told.about === "grave" || told.about === "pack")
    return true;
  const due = skillNews(state, callOf(role), viewer);
  if (due?.about === "knife" && told.about === "knife") return due.seat === told.seat;
  if (due?.about === "shot" && told.about === "shot") return due.ready === told.ready;
  return due?.about === told.about;
}

function fitsDeaths(round: SeenRound, doomed: readonly Seat[]): boolean {
  if (!round.trusted || !round.announced || !round.dawn) return true;
  const dead = round.dawn.seats;
  const unseen = doomed.filter((seat) => !dead.includes(seat) && !round.overtaken.includes(seat));
  return unseen.length === 0 && dead.every((seat) => doomed.includes(seat));
}

function fitsDay(
  { shots, charmed, cursed }: SeenRound,
  state: State,
  fates: readonly Fate[],
): boolean {
  if (charmed !== null && targetOn(state, "charm", state.round) !== charmed) return false;
  const isCursed = (): boolean =>
    state.board.some((card) => roleOf(card).extraVote?.(state) === cursed);
  if (cursed !== null && !isCursed()) return false;
  return shots.every(({ seat, time }) => {
    const cause = fates.find((fate) => fate.seat === seat)?.cause ?? "exile";
    return !shotFault(state, { seat, time, cause });
  });
}

/** Every way worth trying to play the night from `start` that shows the viewer what they saw. */
export function playNight(
  plan: NightPlan,
  start: State,
  living: CardsInPlay,
  viewer: Seat,
): PlayedNight[] {
  const { round, calls } = plan;

  function from(order: number, state: State): PlayedNight[] {
    const role = calls[order];
    if (!role) {
      const fates = nightFates(state);
      const doomed = fates.map(({ seat }) => seat);
      const fits = fitsDeaths(round, doomed) && fitsDay(round, state, fates);
      return fits ? [{ acts: state.acts, doomed }] : [];
    }
    if (!fitsNews(round, state, role, viewer)) return [];
    const own = round.acts.get(role.id);
    if (own && !fitsOwnAct(state, living, role, own)) return [];
    const choices = own === undefined ? hiddenActs(plan, state, living, role) : [own];
    return choices.flatMap((act) => {
      const acts = act ? [...state.acts, { ...act, round: state.round }] : state.acts;
      return from(order + 1, act ? { ...state, acts } : state);
    });
  }

  return from(0, start);
}
