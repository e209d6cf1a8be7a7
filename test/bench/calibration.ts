import { evolveAll } from "../../services/engine/contract.ts";
import { pointsOf } from "../../services/engine/playout/curve-points.ts";
import type { FactsByStep, PlayoutRules } from "../../services/engine/playout/rules.ts";
import { botMatchFacts, realMatchFacts } from "../support/match-facts.ts";
import { printReliability, printScores } from "./scoring.ts";

// As built, which plays about twice as fast as from source.
const built = (path: string) => import(`../../dist/services/${path}.js`);
const { CurveBuilder } = await built("engine/playout/curve-builder");
const { werewolfPlayouts } = await built("games/werewolf/coach/playout/rules");
const { sanguoshaPlayouts } = await built("games/sanguosha/coach/playout/rules");
const { setUpFor } = await built("games/werewolf/bots/simulation");

const playouts = Number(process.env.FUPAN_BENCH_PLAYOUTS ?? 10);
const freshMatches = 50;

function measure(
  title: string,
  playoutRules: PlayoutRules,
  histories: readonly FactsByStep[],
): void {
  const { game } = playoutRules;
  const stateAfter = (history: FactsByStep) => evolveAll(game, game.initialState, history.flat());
  const matches = histories.map((history) => {
    const points = new CurveBuilder(
      playoutRules,
      history,
      pointsOf(playoutRules, history),
    ).deepenTo(playouts);
    return { points: points.slice(0, -1), winner: game.result(stateAfter(history)).winner };
  });
  const points = matches.flatMap((match) => match.points).length;
  console.log(`${title}: ${matches.length} matches, ${points} points, ${playouts} playouts each`);
  printScores(matches);
  printReliability(matches, playoutRules.sides(stateAfter(histories[0]))[0]);
}

function fresh(playoutRules: PlayoutRules, setUp: { type: string }): FactsByStep[] {
  return Array.from({ length: freshMatches }, (_, seed) =>
    botMatchFacts(playoutRules, setUp, 9_000 + seed),
  );
}

const real = realMatchFacts().map(({ history }) => history);
if (real.length > 0) measure("Werewolf, real matches", werewolfPlayouts, real);
else console.log("The real matches are left out: FUPAN_CORPUS is not set.");
measure("Werewolf, 12 bots", werewolfPlayouts, fresh(werewolfPlayouts, setUpFor(12)));
const eight = { type: "set-up", seats: 8, options: {} };
measure("Sanguosha, 8 bots", sanguoshaPlayouts, fresh(sanguoshaPlayouts, eight));
