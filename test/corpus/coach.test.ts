import { describe, expect, test } from "vitest";
import { seededDice } from "../../services/engine/dice.ts";
import { Branch, forkRange } from "../../services/engine/playout/branch.ts";
import { importedMatchOf } from "../../services/exchange/import.ts";
import { werewolfPlayouts } from "../../services/games/werewolf/coach/playout/rules.ts";
import { allSeats } from "../../services/games/werewolf/rules/seats.ts";
import { blocsIn } from "../../web/games/werewolf/coach/claims/blocs.ts";
import { campsIn, claimsAndBadgeIn } from "../../web/games/werewolf/coach/claims/truth.ts";
import { timelineOf } from "../../web/games/werewolf/replay/timeline/timeline.ts";
import { corpus, readReal, realMatches } from "../support/corpus.ts";
import { factsByStepOf } from "../support/match-facts.ts";
import { told } from "../web/features/replay/timelines.ts";

describe.runIf(corpus)("real matches", () => {
  test.each(realMatches)("%s is told through every seat's eyes, to its end", (file) => {
    const reading = readReal(file);
    const { state } = reading.record;
    const match = { view: "full", ...importedMatchOf(reading) };
    for (const seat of allSeats(state)) {
      const timeline = timelineOf(match, seat);
      expect(timeline.frames[0].state.roles[seat]).toBe(state.roles[seat]);
      expect(timeline.frames.at(-1).state.ending.winner).toBe(state.ending.winner);
      expect(told(timeline).join()).not.toMatch(/undefined|null|NaN/);
    }
  });

  test.each(realMatches)("%s has a board of its badge, camps and blocs", (file) => {
    const { record } = readReal(file);
    const { state } = record;
    const { badge } = claimsAndBadgeIn(record);
    expect(badge.length > 0).toBe(state.election.elected !== null);
    const named = [
      ...campsIn(state).map(({ seer }) => seer),
      ...blocsIn(state.votes).flatMap(({ seats }) => seats),
    ];
    expect(allSeats(state)).toEqual(expect.arrayContaining(named));
  });

  // The curve's test plays on from the end of each night and day, and this one from within them.
  test.each(realMatches)("%s is finished by bots from every sixteenth step", (file) => {
    const history = factsByStepOf(readReal(file).record);
    const { least, most } = forkRange(werewolfPlayouts, history);
    for (let at = least + 1; at <= most; at += 16) {
      const branch = Branch.from(werewolfPlayouts, history, { at, seed: at });
      expect(
        branch.playBots(() => false, seededDice(at)).state.ending,
        `step ${at}`,
      ).not.toBeNull();
    }
  });
});
