import { isPlanted, simulatedFindings } from "../games/werewolf/support/simulated-habits.ts";
import { orderFound } from "../support/simulated-league.ts";
import { report } from "./report.ts";

const seeds = Array.from({ length: 10 }, (_, seed) => seed + 100);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const percent = (flags: boolean[]) =>
  `${(100 * mean(flags.map(Number))).toFixed(1)}% of ${flags.length}`;

console.log(
  `Rank correlation with the true order of 40 players, the mean of ${seeds.length} leagues.`,
);
for (const game of ["werewolf", "sanguosha"] as const) {
  for (const [matches, unfair] of [[100], [400], [2_000], [2_000, true]] as [number, boolean?][]) {
    const found = seeds.map((seed) => orderFound({ game, players: 40, matches, seed, unfair }));
    const [rating, winRate] = ["byRating", "byWinRate"].map((by) =>
      mean(found.map((each) => each[by])),
    );
    const label = `${game}, ${matches} matches${unfair ? ", dealt unfairly" : ""}`;
    console.log(`${label}: ratings ${rating.toFixed(2)}, win rates ${winRate.toFixed(2)}`);
    if (matches === 2_000 && !unfair) report(`${label}: at least 0.85`, rating >= 0.85);
  }
}

console.log("\nFindings, in clubs of 100 players.");
for (const matches of [20, 50, 100, 300]) {
  const clubs = (planted?: number) =>
    seeds.map((seed) => simulatedFindings({ players: 100, matches, seed, planted }));
  const misled = clubs()
    .flat()
    .map((own) => own.length > 0);
  const named = [0.15, 0.25].map((gap) => {
    const planted = clubs(gap).flatMap((club) => club.filter((_, player) => isPlanted(player)));
    return percent(planted.map((own) => own.some(({ measure }) => measure === "ballotsOnWolves")));
  });
  console.log(
    `${matches} matches each: equal players with any ${percent(misled)}; a gap of 15 points found in ${named[0]}, of 25 in ${named[1]}`,
  );
  report(
    `${matches} matches each: at most 5% of equal players get a finding`,
    mean(misled.map(Number)) <= 0.05,
  );
}
