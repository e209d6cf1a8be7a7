import type { Seat } from "../../../../../engine/contract.ts";
import { roleAt } from "../../../roles/index.ts";
import type { Leeway } from "../../../roles/odds.ts";
import { findingOf, type RoleId } from "../../../roles/role.ts";
import type { Skill } from "../../../roles/skill.ts";
import { awakeAt, hasKnife, isBlocked, type NightCall } from "../../../rules/night/calls.ts";
import { attemptFault } from "../../../rules/night/choices.ts";
import { shownBy } from "../../../rules/night/findings.ts";
import { knifeFault } from "../../../rules/night/knife.ts";
import { skillNews } from "../../../rules/night/news.ts";
import { living } from "../../../rules/seats.ts";
import { skillOf } from "../../../rules/skills/index.ts";
import type { Act, State } from "../../../rules/state.ts";
import { updated } from "../../../rules/updated.ts";
import type { FatesOf } from "./fates.ts";
import { type Outcome, outcomesOf } from "./outcome.ts";
import { allowsAllOf, pastNightsOf } from "./past.ts";
import type { NightPlan } from "./plan.ts";

// Plays a night by the game's own rules, on a table where only the cards that matter are placed.

function mayUse(state: State, skill: Skill, user: Seat, target: Seat): boolean {
  if (skill.kind === "knife" && knifeFault(state, target)) return false;
  return !skill.forbids?.(state, user, target);
}

/** The cards that are worth learning, of those that live. */
function lessons(
  plan: NightPlan,
  state: State,
  alive: readonly RoleId[],
  skill: Skill,
  user: Seat,
): Act[] {
  if (!plan.learns || skill.forbids?.(state, user, 0)) return [];
  return state.board.flatMap((card): Act[] => {
    const { role, group } = card;
    const isUseful = skill.odds.teaches?.(card) || plan.poses.includes(role);
    if (!isUseful || role === state.roles[user] || !alive.includes(role)) return [];
    return [{ skill: skill.id, seats: [user], target: 0, finding: findingOf(group), role }];
  });
}

function targetsOf(plan: NightPlan, state: State, skill: Skill, user: Seat): readonly Seat[] {
  if (skill.odds.tries === "unaimed") return [user];
  if (skill.kind !== "check" && skill.kind !== "poison") return plan.targets(skill);
  const avengers = plan.strikesBack
    ? living(state).filter((seat) => roleAt(state, seat)?.strikesBack)
    : [];
  return [...plan.targets(skill), ...avengers];
}

/** Null is a pass. */
function hiddenActs(
  plan: NightPlan,
  state: State,
  alive: readonly RoleId[],
  call: NightCall,
  seats: readonly Seat[],
): (Act | null)[] {
  const [user = 0] = seats;
  const skills = plan.tried(call);
  const acts = skills.flatMap((skill): Act[] => {
    if (skill.odds.tries === "cards") return lessons(plan, state, alive, skill, user);
    return targetsOf(plan, state, skill, user)
      .filter((target) => mayUse(state, skill, user, target) && !attemptFault(state, skill, target))
      .map((target) => ({ skill: skill.id, seats, target, finding: null }));
  });
  const isOwed = acts.length > 0 && skills.some(({ odds }) => odds.tries === "anyone");
  return isOwed ? acts : [null, ...acts];
}

/** The viewer's own act as it counts: a knife may come to no kill. None, if it could not have been made. */
function ownActs(plan: NightPlan, state: State, act: Act): (Act | null)[] {
  const skill = skillOf(act.skill, state.board);
  if (skill.shows) {
    const isPosed = plan.posesHold && skill.shows === "pose" && roleAt(state, act.target)?.posesAs;
    return !isPosed || shownBy(state, skill, act.target).role === act.role ? [act] : [];
  }
  if (skill.odds.tries === "nowhere") return [act];
  if (!mayUse(state, skill, plan.viewer, act.target)) return [];
  return [attemptFault(state, skill, act.target) ? null : act];
}

function fitsNews(
  { round, viewer, mayBlock }: NightPlan,
  state: State,
  call: NightCall,
  isLoose: boolean,
): boolean {
  if (hasKnife(call) || (call.showsFate && isLoose)) return true;
  const told = round.news.get(call.id);
  if (!told) {
    const wasAwake = round.woke.has(call.id) && call.skills.length > 0;
    return !(mayBlock && wasAwake && state.round > 1 && isBlocked(state, call));
  }
  const due = skillNews(state, call, viewer);
  if (due?.about === "knife" && told.about === "knife") return due.seat === told.seat;
  if (due?.about === "shot" && told.about === "shot") return due.ready === told.ready;
  return due?.about === told.about;
}

interface Search {
  /** The roles that could be learned. */
  readonly alive: readonly RoleId[];
  /** Every way, or only those that leave later nights more freedom than another, or just one. */
  readonly wanted: "all" | "freest" | "one";
  readonly fatesOf: FatesOf;
}

/** Every way worth trying to play the night from `start` that shows the viewer what they saw. */
export function playNight(
  plan: NightPlan,
  start: State,
  { alive, wanted, fatesOf }: Search,
): Outcome[] {
  const { round, calls } = plan;
  // Who holds the knife changes nothing, and the match would not go on without someone who does.
  const holders = calls.map((call) => (hasKnife(call) ? [] : awakeAt(start, call)));
  // Copying the state for each act would take longer than all the rest.
  const acts = [...start.acts];
  const state = updated(start, { acts });
  const outcomes: Outcome[] = [];
  const lastOpening = calls.findLastIndex(({ skills }) => skills.some(({ odds }) => odds.opens));

  /** What may be done at a call, and the leeway that comes with it. */
  function choicesAt(call: NightCall, seats: readonly Seat[]): [(Act | null)[], readonly Leeway[]] {
    const own = round.acts.get(call.id);
    const loose = plan.leeways.get(call) ?? [];
    if (own === null) return [[null], []];
    if (plan.mayBlock && isBlocked(state, call)) return [own ? [] : [null], []];
    // A skill that moves others is not played even for its holder, who does not see them.
    if (own)
      return loose.some(({ moves }) => moves) ? [[null], loose] : [ownActs(plan, state, own), []];
    if (seats.length === 0 && !hasKnife(call)) return [[null], []];
    return [hiddenActs(plan, state, alive, call, seats), loose];
  }

  /** Whether nothing that may come after this call could do better than a way already found. */
  function isNeedless(order: number): boolean {
    if (outcomes.length === 0 || wanted !== "freest")
      return outcomes.length > 0 && wanted === "one";
    if (order < lastOpening) return false;
    const soFar = pastNightsOf(state, []);
    return outcomes.some(({ past }) => allowsAllOf(past, soFar));
  }

  function from(order: number, leeways: readonly Leeway[]): void {
    const call = calls[order];
    if (!call) outcomes.push(...outcomesOf(plan, state, leeways, fatesOf));
    if (!call || !fitsNews(plan, state, call, leeways.length > 0)) return;
    const [choices, loose] = choicesAt(call, holders[order] ?? []);
    for (const act of choices) {
      if (act) acts.push({ ...act, round: state.round });
      if (!isNeedless(order)) from(order + 1, loose.length > 0 ? [...leeways, ...loose] : leeways);
      if (act) acts.pop();
    }
  }

  from(0, plan.lasting);
  return outcomes;
}
