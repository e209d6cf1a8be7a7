import { expect, test } from "vitest";
import { evolveAll } from "../../services/games/contract.ts";
import { sanguosha } from "../../services/games/sanguosha/game.ts";
import { teachingOf } from "../../services/games/teaching/teachings.ts";
import { werewolf } from "../../services/games/werewolf/game.ts";
import { randomMatch as randomSanguosha } from "../games/sanguosha/random-match.ts";
import { randomMatch as randomWerewolf } from "../support/random-match.ts";

const cases = [
  { game: werewolf, matches: 40, play: randomWerewolf },
  { game: sanguosha, matches: 3, play: randomSanguosha },
];

test.each(cases)(
  "in random matches of $game.id, what a seat did is among its options, and every moment is listed",
  ({ game, matches, play }) => {
    const teaching = teachingOf(game.id);
    let posed = 0;
    for (let seed = 1; seed <= matches; seed++) {
      const { steps, state: truth } = play(seed);
      let before = game.initialState;
      for (const step of steps) {
        for (let seat = 1; seat <= game.outline(truth).seats; seat++) {
          const dilemma = teaching.dilemma(step, before, truth, seat);
          if (!dilemma) continue;
          const keys = dilemma.options.map(({ key }) => key);
          expect(new Set(keys).size).toBe(keys.length);
          expect(dilemma.played).not.toEqual([]);
          expect(keys).toEqual(expect.arrayContaining(dilemma.played));
          const words = [dilemma.question, ...dilemma.options.map(({ label }) => label)];
          expect(words.map(({ zh }) => zh).join()).not.toMatch(/[a-z]/);
          posed++;
        }
        for (const fact of step.facts) {
          for (const { kind, what } of teaching.happenings(fact, before, truth)) {
            const listed = teaching.kinds.find(({ id }) => id === kind);
            expect(listed, kind).toBeDefined();
            if (!what || what.startsWith("custom:")) continue;
            expect(listed.subjects.map(({ id }) => id)).toContain(what);
          }
          before = evolveAll(game, before, [fact]);
        }
      }
    }
    expect(posed).toBeGreaterThan(300);
  },
);
