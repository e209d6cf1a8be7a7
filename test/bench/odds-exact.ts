import { isDeepStrictEqual } from "node:util";
import { bothCounts, smallMatch } from "../games/werewolf/odds/small-match.ts";
import { report } from "./report.ts";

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
const [matchesEach, nights] = [7, 3];

let [positions, differing] = [0, 0];
for (const [order, layout] of layouts.entries()) {
  for (let turn = 0; turn < matchesEach; turn++) {
    const [seed, viewer] = [order * matchesEach + turn, turn || ("spectator" as const)];
    for (const { steps, solved, forced } of bothCounts(smallMatch(layout, seed, nights), viewer)) {
      positions++;
      if (isDeepStrictEqual(solved, forced)) continue;
      differing++;
      console.log(`${layout}, seed ${seed}, step ${steps}: ${solved.deals}, not ${forced.deals}`);
    }
  }
}
const matches = layouts.length * matchesEach;
report(
  `the odds equal brute force (${positions} positions of ${matches} matches)`,
  differing === 0,
);
