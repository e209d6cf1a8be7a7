import { heuristicBot } from "../../../services/games/werewolf/bots/bot.ts";
import { estimateOf, onceEach } from "../../../services/statistics/rate.ts";
import { goodWins } from "../../games/werewolf/support/bot-matches.ts";
import { randomBot } from "../../games/werewolf/support/random-bot.ts";
import { report } from "../report.ts";
import { classicPresets } from "./bot-boards.ts";

const matches = 200;
const percent = (share: number) => Math.round(share * 100);

console.log(`The good side's wins in ${matches} matches, with 95% intervals.`);
for (const preset of classicPresets) {
  const play = (good: typeof heuristicBot, wolves: typeof heuristicBot, label: string) => {
    const estimate = estimateOf(onceEach(goodWins(preset, { good, wolves }, matches), matches));
    if (!estimate) throw new Error("No match was played.");
    const { rate, low, high } = estimate;
    console.log(`${preset.id}, ${label}: ${percent(rate)}% (${percent(low)}–${percent(high)})`);
    return estimate;
  };
  const chance = play(randomBot, randomBot, "all random");
  const good = play(heuristicBot, randomBot, "good bots");
  const wolves = play(randomBot, heuristicBot, "wolf bots");
  play(heuristicBot, heuristicBot, "all bots");
  // Each side's bots must at least halve the losses of random play, on the intervals' worst ends.
  report(`${preset.id}: good bots halve their side's losses`, 1 - good.low < (1 - chance.high) / 2);
  report(`${preset.id}: wolf bots halve their side's losses`, wolves.high < chance.low / 2);
}
