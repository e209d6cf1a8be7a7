import { lostIn, matchOf } from "../../games/werewolf/coach/odds/random-positions.ts";
import { report } from "../report.ts";

const seconds = Number(process.env.FUPAN_BENCH_SECONDS ?? 120);
const first = Number(process.env.FUPAN_BENCH_SEED ?? 0);
const positions = 6;

const until = performance.now() + 1_000 * seconds;
let [matches, lost] = [0, 0];
for (; performance.now() < until; matches++) {
  const faults = lostIn(matchOf(first + matches), first + matches, positions);
  for (const fault of faults) console.log(fault);
  lost += faults.length;
}
report(
  `the odds keep the true deal (${matches * positions} positions of ${matches} matches)`,
  lost === 0,
);
