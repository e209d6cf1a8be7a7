import { evolveAll } from "../../services/engine/contract.ts";
import type { Analyst, History } from "../../services/engine/playout/analyst.ts";
import { pointsOf } from "../../services/engine/playout/points.ts";
import { botHistory, realHistories } from "../support/histories.ts";
import { printReliability, printScores } from "./scoring.ts";

// As built, which plays about twice as fast as from source.
const built = (path: string) => import(`../../dist/services/${path}.js`);
const { Survey } = await built("engine/playout/survey");
const { werewolfAnalyst } = await built("games/werewolf/coach/playout/analyst");
const { sanguoshaAnalyst } = await built("games/sanguosha/coach/playout/analyst");
const { setUpFor } = await built("games/werewolf/bots/simulation");

const playouts = Number(process.env.FUPAN_BENCH_PLAYOUTS ?? 10);
const freshMatches = 50;

function measure(title: string, analyst: Analyst, histories: readonly History[]): void {
  const { game } = analyst;
  const stateAfter = (history: History) => evolveAll(game, game.initialState, history.flat());
  const matches = histories.map((history) => {
    const points = new Survey(analyst, history, pointsOf(analyst, history)).deepenTo(playouts);
    return { points: points.slice(0, -1), winner: game.result(stateAfter(history)).winner };
  });
  const points = matches.flatMap((match) => match.points).length;
  console.log(`${title}: ${matches.length} matches, ${points} points, ${playouts} playouts each`);
  printScores(matches);
  printReliability(matches, analyst.sides(stateAfter(histories[0]))[0]);
}

function fresh(analyst: Analyst, setUp: { type: string }): History[] {
  return Array.from({ length: freshMatches }, (_, seed) =>
    botHistory(analyst, setUp, 9_000 + seed),
  );
}

const real = realHistories().map(({ history }) => history);
if (real.length > 0) measure("Werewolf, real matches", werewolfAnalyst, real);
else console.log("The real matches are left out: FUPAN_CORPUS is not set.");
measure("Werewolf, 12 bots", werewolfAnalyst, fresh(werewolfAnalyst, setUpFor(12)));
const eight = { type: "set-up", seats: 8, options: {} };
measure("Sanguosha, 8 bots", sanguoshaAnalyst, fresh(sanguoshaAnalyst, eight));
