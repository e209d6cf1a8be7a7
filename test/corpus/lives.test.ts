import { describe, expect, test } from "vitest";
import { proposalsOf } from "../../services/engine/awards/proposals.ts";
import { appraise } from "../../services/games/werewolf/scoring/lives/appraise.ts";
import { corpus, readReal, realMatches } from "../support/corpus.ts";

describe.runIf(corpus)("real matches", () => {
  test.each(realMatches)("%s has 人命 with reasons and steps, and proposals", (file) => {
    const { steps, state } = readReal(file).record;
    const appraisal = appraise(steps, state);
    for (const { reason, step } of appraisal.merits) {
      expect(reason.zh + reason.en).not.toMatch(/undefined|null|NaN/);
      expect(steps.map(({ id }) => id)).toContain(step);
    }
    const { mvp, svp, scapegoat } = proposalsOf(appraisal, []);
    const won = (seat: number) => state.ending.winners.includes(seat);
    expect([mvp.seats.length > 0, mvp.seats.every(won)]).toEqual([true, true]);
    expect([...svp.seats, ...scapegoat.seats].filter(won)).toEqual([]);
  });
});
