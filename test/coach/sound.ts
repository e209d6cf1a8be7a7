import { expect } from "vitest";
import { isWholeAnswer } from "../../services/engine/teaching/answer.ts";
import { serverGame } from "../../services/games/index.ts";

/**
 * Holds that what each seat did is among its options, that these have Chinese words, and that the
 * search lists every moment. Gives the number of choices met.
 */
export function checkTeaching(game, { steps, state: truth }): number {
  const teaching = serverGame(game.id).coach.teaching;
  let before = game.initialState;
  let posed = 0;
  for (const step of steps) {
    for (let seat = 1; seat <= game.outline(truth).seats; seat++) {
      const dilemma = teaching.dilemma(step, before, truth, seat);
      if (!dilemma) continue;
      const keys = dilemma.options.map(({ key }) => key);
      expect(new Set(keys).size).toBe(keys.length);
      expect(dilemma.played).not.toEqual([]);
      expect(keys).toEqual(expect.arrayContaining(dilemma.played));
      if (dilemma.picks) expect(isWholeAnswer(dilemma, dilemma.played)).toBe(true);
      expect(keys.join()).not.toContain("|");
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
      before = game.evolve(before, fact);
    }
  }
  return posed;
}
