import type { Seat } from "../../../../engine/contract.ts";
import { roleAt } from "../../roles/index.ts";
import type { Skill } from "../../roles/skill.ts";
import { deathOf, isWolf } from "../seats.ts";
import { daySkillOf, skillOf } from "../skills/index.ts";
import { namedBy } from "../skills/uses.ts";
import type { State } from "../state.ts";
import { groupThen } from "./group-then.ts";
import { mayFakeSeer, seerClaimants, sidedRight } from "./seer-claims.ts";
import { sideAt } from "./verdict.ts";

// How a seat played, as leagues count it. Each gives one yes or no for every chance that it had.

type Tries = (state: State, seat: Seat) => boolean[];

const once = (chance: boolean, hit: boolean): boolean[] => (chance ? [hit] : []);

function asGood(tries: Tries): Tries {
  return (state, seat) => (sideAt(state, seat) === "good" ? tries(state, seat) : []);
}

/** Not a half-blood, who only wins with the wolves, nor a puppet, who never knew. */
function asWolf(tries: Tries): Tries {
  return (state, seat) => {
    const knows = isWolf(state, seat) && !state.statuses[seat]?.powerless;
    return knows && sideAt(state, seat) === "wolves" ? tries(state, seat) : [];
  };
}

/** By the seats named, since their user cannot know that an act will be moved. */
function aimed(isCounted: (skill: Skill) => boolean): Tries {
  return (state, seat) =>
    state.acts
      .filter((act) => act.seats.includes(seat) && isCounted(skillOf(act.skill, state.board)))
      .flatMap((act) => namedBy(act).map((named) => groupThen(state, named, "acts", act)))
      .map((group) => group === "wolf");
}

const strikesByNight = aimed(({ counts, kind }) => counts === "hit" && kind !== "poison");

function strikesByDay(state: State, seat: Seat): boolean[] {
  return state.declarations.flatMap((use) => {
    if (use.seat !== seat || !use.target || daySkillOf(use.skill).counts !== "hit") return [];
    return groupThen(state, use.target, "declarations", use) === "wolf";
  });
}

/** One who showed a card and stayed was voted out too, unless it was an accusation. */
function exiled(state: State, seat: Seat): boolean[] {
  const wasAccused = (day: number): boolean => {
    return state.declarations.some(({ skill, round, target }) => {
      return round === day && target === seat && daySkillOf(skill).moment === "accusation";
    });
  };
  const stayed = state.stays.some((stay) => stay.seat === seat && !wasAccused(stay.round));
  return [deathOf(state, seat)?.cause === "exile" || state.flipped.includes(seat) || stayed];
}

const plays = {
  sidedRight: asGood(sidedRight),
  checksOnWolves: asGood(aimed(({ counts }) => counts === "check")),
  poisonOnWolves: asGood(aimed(({ counts, kind }) => counts === "hit" && kind === "poison")),
  shotsOnWolves: asGood((state, seat) => {
    const shots = state.shots.filter((shot) => shot.seat === seat);
    return shots.map((shot) => groupThen(state, shot.target, "shots", shot) === "wolf");
  }),
  strikesOnWolves: asGood((state, seat) => [
    ...strikesByNight(state, seat),
    ...strikesByDay(state, seat),
  ]),
  exiledAsGood: asGood(exiled),
  exiledAsWolf: asWolf(exiled),
  // With no claim at all on record, nobody was noting them.
  falseClaimed: asWolf((state, seat) => {
    const claimants = seerClaimants(state);
    return once(mayFakeSeer(state, seat) && claimants.length > 0, claimants.includes(seat));
  }),
  falseClaimElected: asWolf((state, seat) => {
    const { status, candidates, elected } = state.election;
    const ran = status === "closed" && candidates.includes(seat);
    const isFalseSeer = mayFakeSeer(state, seat) && seerClaimants(state).includes(seat);
    return once(ran && isFalseSeer, elected === seat);
  }),
  selfKnifed: asWolf((state, seat) => {
    const knives = state.acts.filter((act) => act.skill === "knife" && act.seats.includes(seat));
    return [knives.some(({ target }) => target === seat)];
  }),
  exploded: asWolf((state, seat) => {
    const may = roleAt(state, seat)?.explodes ?? state.statuses[seat]?.heir ?? false;
    return once(may, deathOf(state, seat)?.cause === "explode");
  }),
} satisfies Record<string, Tries>;

export type PlayName = keyof typeof plays;
export const playNames = Object.keys(plays) as PlayName[];

/** Hits, and chances. A play of which the seat had no chance is left out. */
export type Plays = Partial<Record<PlayName, readonly [number, number]>>;

export function playsOf(state: State, seat: Seat): Plays {
  const counted = playNames.flatMap((name) => {
    const tries = plays[name](state, seat);
    return tries.length > 0 ? [[name, [tries.filter(Boolean).length, tries.length]]] : [];
  });
  return Object.fromEntries(counted);
}
