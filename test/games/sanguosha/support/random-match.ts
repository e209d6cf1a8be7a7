import { evolveAll } from "../../../../services/engine/contract.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { randomBot } from "./random-bot.ts";

const now = "2026-03-06T12:00:00.000Z";

/** The next step, from each asked seat's random answer. */
function randomStep(state, dice) {
  const held = (state.asking?.seats ?? []).map((seat) => {
    const view = { seat, knowledge: state, prompts: sanguosha.prompts(state, seat), answers: [] };
    return { seat, command: randomBot.answer(view, dice), facts: [], final: false };
  });
  return sanguosha.live.close(state, held, dice);
}

/** A whole match of random legal answers. `each` sees the state before every step but the set-up. */
export function randomMatch(seed: number, each?: (state) => void) {
  const dice = seededDice(seed);
  const options = {
    secondUsurper: dice(3) === 0,
    secondOutlaw: dice(3) === 0,
    beginners: dice(12) === 0,
    discordCancellable: dice(2) === 0,
  };
  let command = { type: "set-up", seats: 2 + (seed % 9), options };
  let state = sanguosha.initialState;
  const steps = [];
  for (;;) {
    const decision = sanguosha.decide(state, command, { now, dice });
    if (!decision.ok) throw new Error(`Seed ${seed}: ${decision.refusal.message.en}`);
    steps.push({ command, facts: decision.facts });
    state = evolveAll(sanguosha, state, decision.facts);
    if (state.ending) return { state, steps };
    if (steps.length > 50_000) throw new Error(`The match of seed ${seed} does not end.`);
    each?.(state);
    command = randomStep(state, dice);
  }
}
