import type { Seat } from "../../../../../engine/contract.ts";
import type { Skill } from "../../../roles/skill.ts";
import { skillOf } from "../../../rules/skills/index.ts";
import { namedBy } from "../../../rules/skills/uses.ts";
import type { Act } from "../../../rules/state.ts";
import type { SeenRound } from "../rounds.ts";

// The seats whose fate on a night the viewer knows something of.

export function union(...lists: (readonly Seat[])[]): Seat[] {
  return [...new Set(lists.flat())];
}

export function ownActs({ acts }: SeenRound): Act[] {
  return [...acts.values()].filter((act) => act !== null);
}

export function ownTargets(round: SeenRound, test: (skill: Skill) => unknown): Seat[] {
  return ownActs(round).flatMap((act) =>
    test(skillOf(act.skill, round.night.board)) ? namedBy(act) : [],
  );
}

function toldKnifed({ news }: SeenRound): Seat[] {
  return [...news.values()].flatMap((told) => (told.about === "knife" && told.seat) || []);
}

/** The seats that are known to have been struck at. */
export function struckIn(round: SeenRound): Seat[] {
  return union(
    toldKnifed(round),
    ownTargets(round, ({ strikes }) => strikes),
  );
}

/** The seats at which a blow that the viewer did not deal could explain something. */
export function hurtIn(round: SeenRound, viewer: Seat): Seat[] {
  const dead = round.trusted ? union(round.dawn?.seats ?? [], round.overtaken) : [];
  const isDisarmed = [...round.news.values()].some((told) => told.about === "shot" && !told.ready);
  return union(dead, toldKnifed(round), isDisarmed ? [viewer] : []);
}

export function involvedIn(round: SeenRound | undefined, viewer: Seat): Seat[] {
  return round ? union(hurtIn(round, viewer), struckIn(round)) : [];
}
