import type { Seat } from "../../../../engine/contract.ts";
import { roleAt, roleOf } from "../../roles/index.ts";
import { type Finding, findingOf, type Role, type RoleId } from "../../roles/role.ts";
import { werewolf } from "../../roles/werewolf.ts";
import type { Fact, FactOf } from "../../rules/facts.ts";
import { holdingsOf, living } from "../../rules/seats.ts";
import { skillOf } from "../../rules/skills/index.ts";
import type { Act, Fate, State } from "../../rules/state.ts";
import type { Observations, SeenFact } from "./observations.ts";

/** Of these seats, from `least` to `most` hold one of these roles. */
export interface Constraint {
  readonly seats: readonly Seat[];
  readonly roles: readonly RoleId[];
  readonly least: number;
  readonly most: number;
}

type Test = (role: Role) => boolean;

export function rolesThat({ board }: State, test: Test): RoleId[] {
  return board.filter((card) => test(roleOf(card))).map((card) => card.role);
}

function each(state: State, seats: readonly Seat[], test: Test): Constraint[] {
  const roles = rolesThat(state, test);
  return seats.map((seat) => ({ seats: [seat], roles, least: 1, most: 1 }));
}

function isOfSide(finding: Finding | null): Test {
  return (role) => findingOf(role.group) === finding;
}

function shownCard(state: State, { skill, target, finding, role: shown }: Act): Constraint[] {
  const { shows } = skillOf(skill);
  if (!shows) return [];
  return each(state, [target], (role) => {
    if (shows === "side") return (role.checksAs ?? findingOf(role.group)) === finding;
    // Whether he could be posing as just this role is a matter for the night.
    return role.id === shown || (shows === "pose" && role.posesAs !== undefined);
  });
}

/** Those who wake for the knife see each other, and so who does not wake. */
function wakers(state: State, seats: readonly Seat[]): Constraint[] {
  if (seats.some((seat) => roleAt(state, seat)?.wakesWith)) return [];
  const asleep = living(state).filter((seat) => !seats.includes(seat));
  return [...each(state, seats, isOfSide("wolf")), ...each(state, asleep, isOfSide("good"))];
}

function death(state: State, { seat, cause }: Fate): Constraint[] {
  if (cause === "explode") return each(state, [seat], (role) => role.explodes === true);
  if (cause !== "exile" || state.flipped.includes(seat)) return [];
  return each(state, [seat], (role) => !role.whenExiled?.(state, seat));
}

function deaths(state: State, { fates }: FactOf<"died">, previous: Fact | undefined): Constraint[] {
  const constraints = fates.flatMap((fate) => death(state, fate));
  const [first] = fates;
  if (first?.cause === "duel" && previous?.type === "duelled") {
    const finding = first.seat === previous.target ? "wolf" : "good";
    return each(state, [previous.target], isOfSide(finding));
  }
  if (first?.cause !== "charm" || previous?.type !== "died") return constraints;
  const roles = rolesThat(state, ({ call }) => call?.skills.includes(skillOf("charm")) ?? false);
  return [{ seats: previous.fates.map(({ seat }) => seat), roles, least: 1, most: 1 }];
}

/** The pack's call tells the nightmare whether he has frightened a wolf. */
function packCalled(state: State, step: readonly SeenFact[]): Constraint[] {
  const feared = state.acts.filter(
    ({ skill, round }) => round === state.round && skillOf(skill).blocks,
  );
  const blocked = step.some(({ fact }) => fact.type === "told" && fact.news.about === "blocked");
  const seats = feared.map(({ target }) => target);
  return state.round === 1 ? [] : each(state, seats, isOfSide(blocked ? "wolf" : "good"));
}

function constraintsAt(
  { viewer }: Observations,
  step: readonly SeenFact[],
  { fact, before }: SeenFact,
  order: number,
): Constraint[] {
  switch (fact.type) {
    case "acted":
      return fact.act.skill === "knife"
        ? wakers(before, fact.act.seats)
        : shownCard(before, fact.act);
    case "passed":
      return fact.role === werewolf.id ? wakers(before, fact.seats) : [];
    case "pack-picked":
    case "whispered":
      return wakers(before, fact.seats);
    case "told": {
      const { news } = fact;
      return news.about === "grave" ? each(before, [news.seat], isOfSide(news.finding)) : [];
    }
    case "died":
      return deaths(before, fact, step[order - 1]?.fact);
    case "moved-on":
      if (fact.stage.name !== "call" || fact.stage.role !== werewolf.id) return [];
      if (viewer === "spectator" || roleAt(before, viewer)?.wakesWith)
        return packCalled(before, step);
      return each(before, living(before), (role) => !role.wakesWith);
    default:
      return [];
  }
}

/** What was seen of the seats themselves, whatever was played in the dark. */
export function constraintsIn(observations: Observations): Constraint[] {
  const cards = holdingsOf(observations.known).map(({ seat, role }): Constraint => {
    return { seats: [seat], roles: [role], least: 1, most: 1 };
  });
  const shown = observations.steps.flatMap((step) => {
    return step.flatMap((seen, order) => constraintsAt(observations, step, seen, order));
  });
  return [...cards, ...shown];
}
