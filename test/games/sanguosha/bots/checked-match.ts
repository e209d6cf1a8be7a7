import assert from "node:assert/strict";
import { FastSimulator } from "../../../../services/engine/bots/fast-simulator.ts";
import { evolveAll } from "../../../../services/engine/contract.ts";
import { type Dice, seededDice } from "../../../../services/engine/dice.ts";
import { heuristicBot } from "../../../../services/games/sanguosha/bots/bot.ts";
import type { SanguoshaBot } from "../../../../services/games/sanguosha/bots/context.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import type { Options } from "../../../../services/games/sanguosha/rules/options.ts";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { commandSchema } from "../../../../services/games/sanguosha/rules/schema.ts";
import { assertRestarts, throughJson } from "./restart.ts";
import { assertKnows, assertSane } from "./sanity.ts";
import type { Uses } from "./uses.ts";

function someOptions(dice: Dice): Options {
  return {
    secondUsurper: dice(3) === 0,
    secondOutlaw: dice(3) === 0,
    beginners: dice(12) === 0,
    discordCancellable: dice(2) === 0,
    reshuffles: dice(12) === 0 ? 1 + dice(2) : null,
    rounds: dice(12) === 0 ? 1 + dice(10) : null,
  };
}

/** The costly checks are made at one prompt in this many, and on one match in this many. */
const sampling = { prompts: 100, matches: 10 };

/** Bots play a match at a table whose size and options follow from the seed. Throws on any fault. */
export function checkedMatch(seed: number, uses: Uses, seated = (_seat: number) => heuristicBot) {
  const dice = seededDice(seed);
  const setUp = { type: "set-up", seats: 2 + (seed % 9), options: someOptions(dice) } as const;
  const table = new FastSimulator(sanguosha, setUp, dice);
  const checking: SanguoshaBot = {
    answer(view, dice) {
      const command = seated(view.seat).answer(view, dice);
      if (!command) return null;
      uses.notePrompt(table.state, view.prompts[0] as ChoosePrompt);
      if (dice(sampling.prompts) > 0) return command;
      assertKnows(view.knowledge, table.state, view.seat);
      assertRestarts(table.state, view.seat, dice);
      return commandSchema.parse(command);
    },
  };
  try {
    const { state: last, facts } = table.playOut(() => checking);
    assert(last.ending, "the match does not end");
    let state = sanguosha.initialState;
    for (const fact of facts) {
      uses.noteFact(state, fact);
      state = sanguosha.evolve(state, fact);
      assertSane(state, fact);
    }
    if (seed % sampling.matches === 0) {
      assert.deepEqual(evolveAll(sanguosha, sanguosha.initialState, throughJson(facts)), last);
    }
    return { state: last, winner: last.ending.winner, events: table.length };
  } catch (cause) {
    throw new Error(`The match of seed ${seed} broke an invariant: ${cause}`, { cause });
  }
}
