import { expect, test } from "vitest";
import { seededDice } from "../../../../../services/engine/dice.ts";
import { Branch, forkRange } from "../../../../../services/engine/playout/branch.ts";
import { PlayoutStart } from "../../../../../services/engine/playout/start.ts";
import { werewolfPlayouts } from "../../../../../services/games/werewolf/coach/playout/rules.ts";
import { factsByStepOf } from "../../../../support/match-facts.ts";
import { board, type Match, standard, table } from "../../support/match.ts";

/** Plays night 1 as a judge does who enters each card as its holder wakes. */
function identified(start: Match, roles: readonly string[]): Match {
  let match = start.do({ type: "nightfall" });
  while (match.at !== "daybreak") {
    const cards = match.prompt("identify")?.cards.map(({ role }) => role) ?? [];
    const holdings = roles.flatMap((role, place) =>
      cards.includes(role) ? { seat: place + 1, role } : [],
    );
    const act = match.prompt("act");
    if (holdings.length > 0) match = match.do({ type: "identify", holdings });
    else if (match.prompt("pass")) match = match.do({ type: "pass" });
    else
      match = match.do({
        type: "act",
        skill: act.skill,
        ...(act.cards ? { card: act.cards[0] } : { target: act.targets[0] }),
      });
  }
  return match.do({ type: "dawn" });
}

test.each([
  ["spare cards", "thief werewolf villager villager psychic idiot", ["werewolf", "witch"], {}],
  ["a puppet", "werewolf villager villager dancer seer piper", [], { puppet: true }],
])(
  "with %s, bots play on from any step of a night 1 that asked for the cards",
  (_, seats, spare, rules) => {
    const start = board([seats, ...spare].join(" "), rules);
    const ready = spare.length > 0 ? start.do({ type: "set-aside", cards: spare }) : start;
    const history = factsByStepOf(identified(ready, seats.split(" ")));
    const { least, most } = forkRange(werewolfPlayouts, history);
    expect(most - least).toBeGreaterThan(5);
    for (let at = least; at <= most; at++) {
      const { position } = Branch.from(werewolfPlayouts, history, { at, seed: at });
      const { state } = position.playOn(seededDice(at));
      expect(state.ending, `step ${at}`).not.toBeNull();
      expect(state.spare.toSorted()).toEqual(spare);
      expect(state.changes.length, `step ${at}`).toBeGreaterThan(0);
    }
  },
);

test("a third side is among the sides where it can win, and wins playouts", () => {
  const start = table("W VV seer hunter ghost-bride", { sheriff: false });
  const history = factsByStepOf(start.night({ groom: 1, witness: 4 }));
  const position = new PlayoutStart(werewolfPlayouts, history.flat());
  expect([1, 2, 3, 4].map((seed) => position.playOut(seededDice(seed)))).toContain("other");
  expect(werewolfPlayouts.sides(start.state)).toEqual(["good", "wolves", "other"]);
  expect(werewolfPlayouts.sides(table(standard).state)).toEqual(["good", "wolves"]);
});
