import { expect, test } from "vitest";
import { seededDice } from "../../../../../services/engine/dice.ts";
import { holds } from "../../../../../services/games/werewolf/rules/abilities.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { awakeAt, currentCall } from "../../../../../services/games/werewolf/rules/night/calls.ts";
import { seatsNamed } from "../../../../../services/games/werewolf/rules/night/choices.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import {
  builtInSkills,
  skillOf,
} from "../../../../../services/games/werewolf/rules/skills/index.ts";
import { script } from "../../../../../services/games/werewolf/words/script.ts";
import type { Match } from "../../support/match.ts";
import { randomAnswer } from "../../support/random-match.ts";
import { pointsOf, sampleMatches } from "../../support/sample-matches.ts";

// Pairs of nights that differ in one act, each played on to daybreak with no other that can be left.

/** The skills whose seats are woken and told. */
const tellsItsSeats = ["lovers", "groom", "witness", "trade", "enchant", "convert"];
/** These change who wakes with whom, or who has a skill, so they have tests of their own. */
const changesTheCalls = ["steal", "fear"];

function toDaybreak(start: Match): Match {
  let match = start;
  while (match.at.startsWith("call")) {
    const owed = match.prompt("pass") ? undefined : match.prompt("act");
    match = match.do(owed ? randomAnswer(match.state, owed, seededDice(1)) : { type: "pass" });
  }
  return match;
}

/** Those who wake for the act, and those whom the rules show something that it may change. */
function mayLearn(before: Match, acts: readonly Command[], ends: readonly Match[]): number[] {
  const call = currentCall(before.state);
  const seats = call ? awakeAt(before.state, call) : [];
  for (const act of acts) {
    if (act.type !== "act") continue;
    const { kind } = skillOf(act.skill, before.state.board);
    const shownTheKnife = kind === "knife" ? ["witch"] : [];
    const roles = ["hunter", "masked-man", ...shownTheKnife];
    seats.push(
      ...allSeats(before.state).filter((seat) =>
        roles.some((role) => holds(before.state, seat, role)),
      ),
    );
    if (!tellsItsSeats.includes(act.skill)) continue;
    const woken = ends.flatMap(({ state }) =>
      state.told.filter(
        ({ round, news }) =>
          round === state.round && news.about === "company" && news.role === call?.role.id,
      ),
    );
    seats.push(...seatsNamed(act), ...woken.map(({ seat }) => seat));
  }
  return seats;
}

function aloud({ steps }: Match, from: number) {
  const lines = steps.slice(from).flatMap((_, index) => script(steps.slice(0, from + index + 1)));
  return lines.filter(({ kind }) => kind === "say");
}

test("an act changes nothing that the judge says aloud, or that is sent to those who may not know of it", () => {
  const dice = seededDice(1);
  const tried = new Map<string, number>();
  for (const whole of sampleMatches()) {
    for (const match of pointsOf(whole)) {
      const isDealt = Object.keys(match.state.roles).length === match.state.seats;
      if (!match.at.startsWith("call") || !isDealt || match.state.uncalled.length > 0) continue;
      for (const prompt of match.prompts) {
        if (prompt.type !== "act" || prompt.skill.startsWith("custom:")) continue;
        const times = tried.get(prompt.skill) ?? 0;
        if (times >= 3 || changesTheCalls.includes(prompt.skill)) continue;
        tried.set(prompt.skill, times + 1);
        const other =
          match.prompts.findLast(({ type }) => type === "pass" || type === "act") ?? prompt;
        const acts = [prompt, other].map((each) => randomAnswer(match.state, each, dice));
        const ends = acts.map((act) => toDaybreak(match.do(act)));
        const knowing = mayLearn(match, acts, ends);
        const label = JSON.stringify(acts);
        for (const viewer of ["spectator" as const, ...allSeats(match.state)]) {
          if (viewer !== "spectator" && knowing.includes(viewer)) continue;
          const [one, two] = ends.map((end) => JSON.stringify(end.seenBy(viewer)));
          expect(one, `${label} to ${viewer}`).toBe(two);
        }
        const [said, saidToo] = ends.map((end) => aloud(end, match.steps.length));
        expect(said, label).toEqual(saidToo);
      }
    }
  }
  expect(tried.size).toBe(builtInSkills.length - changesTheCalls.length);
});
