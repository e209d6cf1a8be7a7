import { FastSimulator } from "../../../services/engine/bots/fast-simulator.ts";
import { type Dice, seededDice } from "../../../services/engine/dice.ts";
import { heuristicBot } from "../../../services/games/werewolf/bots/bot.ts";
import { seerCard } from "../../../services/games/werewolf/bots/claims-heard.ts";
import type { WerewolfBot } from "../../../services/games/werewolf/bots/context.ts";
import { commandFor, namedByLot, offersIn } from "../../../services/games/werewolf/bots/offers.ts";
import type { Command } from "../../../services/games/werewolf/rules/commands.ts";
import { leaders } from "../../../services/games/werewolf/rules/day/ballots.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { seatsNamed } from "../../../services/games/werewolf/rules/night/choices.ts";
import { cardAt, isWolf } from "../../../services/games/werewolf/rules/seats.ts";
import type { State } from "../../../services/games/werewolf/rules/state.ts";
import { estimateOf, onceEach } from "../../../services/statistics/rate.ts";
import { leaguePresets } from "./bot-boards.ts";

const matches = 500;

type Hit = (truth: State, named: readonly number[]) => boolean;
const wolves = (count: number): Hit => {
  return (truth, named) => named.filter((seat) => isWolf(truth, seat)).length === count;
};
const namesGod: Hit = (truth, named) => named.some((seat) => cardAt(truth, seat)?.group === "god");
const savesGood: Hit = (truth) => wolves(0)(truth, leaders(truth.votes.at(-1)?.ballots ?? []));

const namesSeer: Hit = (truth, named) =>
  named.some((seat) => cardAt(truth, seat)?.role === seerCard(truth));

/** Skills whose right target is known to their users are left out. */
const measures: [skill: string, outcome: string, hit: Hit][] = [
  ["dance", "one wolf among the three", wolves(1)],
  ["dance", "two wolves among the three", wolves(2)],
  ["swap", "a wolf with a good seat", wolves(1)],
  ["void-vote", "saves only good seats", savesGood],
  ["trade", "names a god", namesGod],
  ["scry", "names the maiden", namesSeer],
  ...["venom", "hunt", "bite", "gaze", "silence", "accuse", "debate", "ask"].map(
    (skill): [string, string, Hit] => [skill, "names a wolf", wolves(1)],
  ),
];

const tallies = measures.map(([skill, outcome, hit]) => {
  return { skill, outcome, hit, uses: 0, hits: 0, offers: 0, byLot: 0 };
});
const namedIn = (command: Command) =>
  "skill" in command ? seatsNamed({ ...command, type: "act" }) : [];

/** Beside each use, it draws one by lot. For a skill that names no seat, chance is to use it whenever offered. */
function watched(truth: () => State, lots: Dice): WerewolfBot {
  return {
    answer(view, dice) {
      const command = heuristicBot.answer(view, dice);
      if (!command) return null;
      for (const offer of offersIn(view.prompts)) {
        const isUsed = "skill" in command && command.skill === offer.skill;
        if (!isUsed && offer.targets) continue;
        for (const tally of tallies.filter(({ skill }) => skill === offer.skill)) {
          const drawn = commandFor(offer, namedByLot(offer, lots));
          tally.offers++;
          tally.byLot += Number(tally.hit(truth(), namedIn(drawn)));
          tally.uses += Number(isUsed);
          tally.hits += Number(isUsed && tally.hit(truth(), namedIn(command)));
        }
      }
      return command;
    },
  };
}

function share(count: number, of: number): string {
  const { rate = 0, low = 0, high = 0 } = estimateOf(onceEach(count, of)) ?? {};
  const [middle, from, to] = [rate, low, high].map((each) => Math.round(each * 100));
  return `${middle}% (${from}–${to})`;
}

console.log(`Wins in ${matches} matches of bots, with 95% intervals: good, wolves, a third side.`);
for (const { name, board, rules } of leaguePresets) {
  const [dice, lots] = [seededDice(1), seededDice(2)];
  const wins = { good: 0, wolves: 0, other: 0 };
  for (let played = 0; played < matches; played++) {
    const table = new FastSimulator(werewolf, { type: "set-up", board, rules }, dice);
    const bot = watched(() => table.state, lots);
    const { ending } = table.playOut(() => bot).state;
    if (!ending) throw new Error("A match did not end.");
    wins[ending.winner]++;
  }
  console.log([name.zh, ...Object.values(wins).map((won) => share(won, matches))].join(" | "));
}

console.log("Each skill's uses, how often it had this outcome, and how often a lot would have.");
for (const { skill, outcome, uses, hits, offers, byLot } of tallies) {
  console.log([skill, outcome, uses, share(hits, uses), share(byLot, offers)].join(" | "));
}
