import { smallBoards } from "../../games/werewolf/coach/odds/small-boards.ts";
import {
  bothCounts,
  disagreements,
  smallMatch,
} from "../../games/werewolf/coach/odds/small-match.ts";
import { report } from "../report.ts";

const seconds = Number(process.env.FUPAN_BENCH_SECONDS ?? 120);

/** Each role that acts at night multiplies the brute force's work. */
function nightsFor(layout: string): number {
  if (
    /mechanical|magician|trickster|sorcerer|warden|dancer|piper|thief|treasure|bride|cupid/.test(
      layout,
    )
  )
    return 2;
  const actors =
    layout.match(/witch|guard|dreamer|nightmare|beauty|poisoner|demon|maiden|queen/g) ?? [];
  return actors.length > 1 ? 2 : 3;
}

const until = performance.now() + 1_000 * seconds;
let [matches, positions, exact, differing] = [0, 0, 0, 0];
for (; performance.now() < until; matches++) {
  const [layout, rules] = smallBoards[matches % smallBoards.length];
  const match = smallMatch(layout, matches, nightsFor(layout), rules);
  const counts = bothCounts(match, 1 + ((matches + Math.floor(matches / smallBoards.length)) % 6));
  positions += counts.length;
  exact += counts.filter(({ caveats }) => caveats.length === 0).length;
  for (const fault of disagreements(counts)) {
    differing++;
    console.log(`${layout}, seed ${matches}, ${fault}`);
  }
}
report(
  `the odds equal brute force, or name what they drop (${positions} positions of ${matches} matches, ${exact} with nothing dropped)`,
  differing === 0,
);
