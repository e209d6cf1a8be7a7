import { identities, sideOf } from "../../../services/games/sanguosha/rules/options.ts";
import { estimateOf, onceEach } from "../../../services/statistics/rate.ts";
import { winsWithBotsAs } from "../../games/sanguosha/bots/contest.ts";
import { report } from "../report.ts";

const matches = 200;
const percent = (share: number) => Math.round(share * 100);

function rateOf(wins: number) {
  const estimate = estimateOf(onceEach(wins, matches));
  if (!estimate) throw new Error("No match was played.");
  const { rate, low, high } = estimate;
  return { low, high, text: `${percent(rate)}% (${percent(low)}–${percent(high)})` };
}

console.log(`Each identity's wins in ${matches} matches, with 95% intervals.`);
for (const seats of [5, 8]) {
  const allRandom = winsWithBotsAs([], seats, matches);
  const allBots = winsWithBotsAs(identities, seats, matches);
  for (const identity of identities) {
    const side = sideOf(identity);
    const chance = rateOf(allRandom[side]);
    const skill = rateOf(winsWithBotsAs([identity], seats, matches)[side]);
    const label = `${seats} players, ${identity}`;
    const among = rateOf(allBots[side]).text;
    console.log(`${label}: all random ${chance.text}, as bots ${skill.text}, all bots ${among}`);
    // On the intervals' worst ends.
    report(`${label}: bots win 15 points more than random play`, skill.low - chance.high > 0.15);
  }
}
