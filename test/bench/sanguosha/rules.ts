import { checkedMatch } from "../../games/sanguosha/bots/checked-match.ts";
import { Uses } from "../../games/sanguosha/bots/uses.ts";
import { report } from "../report.ts";

const matches = 10_000;
const uses = new Uses();
const wins = { lord: 0, outlaw: 0, usurper: 0, draw: 0 };
let longest = { seed: 0, events: 0 };
let faults = 0;

for (let seed = 1; seed <= matches; seed++) {
  try {
    const { winner, events } = checkedMatch(seed, uses);
    wins[winner]++;
    if (events > longest.events) longest = { seed, events };
  } catch (error) {
    faults++;
    console.log(String(error));
  }
  if (seed % 1000 === 0) console.log(`${seed} matches, ${faults} faults`);
}

console.log(`Results: ${JSON.stringify(wins)}`);
console.log(`The longest, of seed ${longest.seed}, has ${longest.events} events.`);
for (const unused of uses.missing()) console.log(`Never used: ${unused}`);
report(`${matches} matches end with no broken invariant`, faults === 0);
report("every card and skill is used", uses.missing().length === 0);
