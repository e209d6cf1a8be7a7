import { isDeepStrictEqual } from "node:util";
import { bothCounts, smallMatch } from "../../games/werewolf/coach/odds/small-match.ts";
import { report } from "../report.ts";

/** Between them they have every built-in role, and each pair that acts together on a preset. */
const layouts = [
  "WW VV witch hunter",
  "WW VV witch guard",
  "W VVV witch idiot",
  "W wolf-king VVV dreamer",
  "W VVV witch dreamer",
  "W VVV dreamer hunter",
  "nightmare VVV witch hunter",
  "W nightmare VVV guard",
  "nightmare VVV witch guard",
  "W wolf-beauty VVV witch",
  "W wolf-beauty VVV knight",
  "mechanical-wolf VVV psychic witch",
  "W mechanical-wolf VVV guard",
  "W mechanical-wolf VVV hunter",
  "W gargoyle VVV gravekeeper",
  "W hidden-wolf VVV crow",
  "W white-wolf-king VVV witch",
  "W VV half-blood seer witch",
];
const seconds = Number(process.env.FUPAN_BENCH_SECONDS ?? 120);

/** Each role that acts at night multiplies the brute force's work. */
function nightsFor(layout: string): number {
  const actors = layout.match(/witch|guard|dreamer|nightmare|beauty|mechanical/g) ?? [];
  return actors.length > 1 || actors[0] === "mechanical" ? 2 : 3;
}

const until = performance.now() + 1_000 * seconds;
let [matches, positions, differing] = [0, 0, 0];
for (; performance.now() < until; matches++) {
  const layout = layouts[matches % layouts.length];
  const match = smallMatch(layout, matches, nightsFor(layout));
  const viewer = 1 + ((matches + Math.floor(matches / layouts.length)) % 6);
  for (const { steps, solved, forced } of bothCounts(match, viewer)) {
    positions++;
    if (isDeepStrictEqual(solved, forced)) continue;
    differing++;
    console.log(`${layout}, seed ${matches}, step ${steps}: ${solved.deals}, not ${forced.deals}`);
  }
}
report(
  `the odds equal brute force (${positions} positions of ${matches} matches)`,
  differing === 0,
);
