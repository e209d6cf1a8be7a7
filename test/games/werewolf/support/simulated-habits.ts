import { type Dice, seededDice } from "../../../../services/engine/dice.ts";
import { werewolfStatistics } from "../../../../services/games/werewolf/statistics/definition.ts";
import { judgeHabits } from "../../../../services/statistics/findings/findings.ts";
import { addSums } from "../../../../services/statistics/rate.ts";
import { chance, normal } from "../../../support/simulated-league.ts";

/** For each role and measure: the most chances in a match, and the rate of hits. */
const ofGood = { wonAsGood: [1, 0.45], exiledAsGood: [1, 0.12], sidedRight: [1, 0.6] };
const roles = {
  villager: { ...ofGood, ballotsOnWolves: [4, 0.5], elected: [1, 0.03] },
  seer: { ...ofGood, ballotsOnWolves: [2, 0.9], checksOnWolves: [3, 0.4], elected: [1, 0.6] },
  witch: { ...ofGood, ballotsOnWolves: [4, 0.6], poisonOnWolves: [1, 0.6], elected: [1, 0.05] },
  hunter: { ...ofGood, ballotsOnWolves: [4, 0.55], shotsOnWolves: [1, 0.5] },
  werewolf: { wonAsWolf: [1, 0.55], exiledAsWolf: [1, 0.45], falseClaimElected: [1, 0.4] },
};
const deck = "werewolf werewolf werewolf villager villager villager seer witch hunter".split(" ");

export interface HabitPlan {
  players: number;
  /** Of each player. */
  matches: number;
  seed: number;
  /** Every tenth player's ballots hit wolves this much less often. */
  planted?: number;
}

export const isPlanted = (player: number) => player % 10 === 0;

function seatOf(most: number, rate: number, dice: Dice) {
  const of = 1 + dice(most);
  // Whoever has read a match wrongly goes on doing so.
  const form = most > 1 ? rate + 0.2 * normal(dice) : rate;
  const count = Array.from({ length: of }).filter(() => chance(dice) < form).length;
  return {
    count,
    of,
    squares: of ** 2,
    matches: 1,
    countSquares: count ** 2,
    products: count * of,
  };
}

/** Each player's findings. They are equal but for the planted habit, and every third is often the seer. */
export function simulatedFindings({ players, matches, seed, planted = 0 }: HabitPlan) {
  const dice = seededDice(seed);
  const noRows = () => Object.keys(roles).map((key) => ({ key, sums: {} }));
  const club = noRows();
  const everyone = Array.from({ length: players }, (_, player) => {
    const own = noRows();
    for (let match = 0; match < matches; match++) {
      const role = player % 3 === 0 && dice(2) === 0 ? "seer" : deck[dice(deck.length)];
      for (const [measure, [most, rate]] of Object.entries<number[]>(roles[role])) {
        const gap = measure === "ballotsOnWolves" && isPlanted(player) ? planted : 0;
        const seat = seatOf(most, rate - gap, dice);
        for (const rows of [own, club]) {
          const { sums } = rows.find(({ key }) => key === role);
          sums[measure] = addSums(seat, sums[measure]);
        }
      }
    }
    return own;
  });
  return everyone.map((own) => {
    return judgeHabits(werewolfStatistics, own, club).filter(({ verdict }) =>
      /better|worse/.test(verdict),
    );
  });
}
