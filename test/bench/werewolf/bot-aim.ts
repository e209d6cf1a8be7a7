import { FastSimulator } from "../../../services/engine/bots/fast-simulator.ts";
import { type Dice, seededDice } from "../../../services/engine/dice.ts";
import { heuristicBot } from "../../../services/games/werewolf/bots/bot.ts";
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

/** What each skill's user hopes for. Skills whose right target is known to its user are left out. */
const hopes: Record<string, Hit> = {
  dance: wolves(1),
  swap: wolves(1),
  venom: wolves(1),
  hunt: wolves(1),
  bite: wolves(1),
  gaze: wolves(1),
  silence: wolves(1),
  accuse: wolves(1),
  debate: wolves(1),
  "void-vote": savesGood,
  ask: wolves(1),
  trade: namesGod,
  scry: namesGod,
};

const tallies = new Map<string, { uses: number; hits: number; offers: number; byLot: number }>();
const namedIn = (command: Command) =>
  "skill" in command ? seatsNamed({ ...command, type: "act" }) : [];

/** Beside each use, it draws one by lot. For a skill that names no seat, chance is to use it whenever offered. */
function watched(truth: () => State, lots: Dice): WerewolfBot {
  return {
    answer(view, dice) {
      const command = heuristicBot.answer(view, dice);
      for (const offer of command ? offersIn(view.prompts) : []) {
        const hope = hopes[offer.skill];
        const isUsed = command !== null && "skill" in command && command.skill === offer.skill;
        if (!hope || (!isUsed && offer.targets)) continue;
        const tally = tallies.get(offer.skill) ?? { uses: 0, hits: 0, offers: 0, byLot: 0 };
        tallies.set(offer.skill, tally);
        tally.offers++;
        tally.byLot += Number(hope(truth(), namedIn(commandFor(offer, namedByLot(offer, lots)))));
        if (!isUsed) continue;
        tally.uses++;
        tally.hits += Number(hope(truth(), namedIn(command)));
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

console.log(
  "Each skill's uses, how often it did what its user hoped, and how often a lot would have.",
);
for (const [skill, { uses, hits, offers, byLot }] of tallies) {
  console.log([skill, uses, share(hits, uses), share(byLot, offers)].join(" | "));
}
