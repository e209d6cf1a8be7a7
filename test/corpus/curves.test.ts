import { describe, expect, test } from "vitest";
import { evolveAll } from "../../services/engine/contract.ts";
import { CurveBuilder } from "../../services/engine/playout/curve-builder.ts";
import { pointsOf } from "../../services/engine/playout/curve-points.ts";
import { serverGame } from "../../services/games/index.ts";
import { realMatchFacts } from "../support/match-facts.ts";

const { playoutRules, slipsOf } = serverGame("werewolf").coach;
const { game } = playoutRules;

describe.runIf(process.env.FUPAN_CORPUS)("real matches", () => {
  test.each(realMatchFacts())("$file has a curve and its errors", ({ history }) => {
    const state = evolveAll(game, game.initialState, history.flat());
    const points = new CurveBuilder(
      playoutRules,
      history,
      pointsOf(playoutRules, history),
    ).deepenTo(1);
    expect(points.at(-1).round).toBe(game.outline(state).round);
    // A playout that the bots could not finish would have no winner.
    for (const { wins } of points.slice(0, -1)) expect(Object.values(wins)).toEqual([1]);

    const wolves = game.result(state).seats.filter(({ figures }) => figures.group === "wolf");
    const named = slipsOf(history).flatMap(({ seats, target }) => [...seats, target]);
    expect(wolves.filter(({ seat }) => named.includes(seat))).toEqual([]);
  });
});
