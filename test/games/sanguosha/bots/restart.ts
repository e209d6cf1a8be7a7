import assert from "node:assert/strict";
import { type Dice, drawOne } from "../../../../services/engine/dice.ts";
import type { Answer } from "../../../../services/games/sanguosha/rules/commands.ts";
import { cardNames, deck } from "../../../../services/games/sanguosha/rules/deck.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { type ChoosePrompt, promptOf } from "../../../../services/games/sanguosha/rules/prompts.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import { takenAtRandom } from "../support/random-bot.ts";

export const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Answers that are each wrong in one way, made from a right one. */
function spoiled(right: Answer, { choices }: ChoosePrompt, state: State, dice: Dice): Answer[] {
  const { cards = [], targets = [] } = right;
  const alike = choices.filter(({ as, via }) => as === right.as && via === right.via);
  const seats = state.players.map(({ seat }) => seat);
  const offeredCards = alike.flatMap((choice) => choice.cards.from);
  const offeredSeats = alike.flatMap((choice) => [...choice.targets.fixed, ...choice.targets.from]);
  const card = drawOne(
    deck.filter(({ id }) => !offeredCards.includes(id)),
    dice,
  )?.id;
  const target = drawOne(
    seats.filter((seat) => !offeredSeats.includes(seat)),
    dice,
  );
  const seat = drawOne(
    seats.filter((other) => !state.asking?.seats.includes(other)),
    dice,
  );
  const name = drawOne(
    cardNames.filter((each) => choices.every(({ as }) => as !== each)),
    dice,
  );
  const changes = [
    { via: "no-such-skill" },
    name && { as: name },
    seat && { seat },
    card && { cards: [...cards.slice(1), card] },
    target && { targets: [...targets.slice(0, -1), target] },
    cards.length > 0 && { cards: [...cards, cards[0]] },
    targets.length > 0 && { targets: [...targets, targets[0]] },
    alike.every((choice) => choice.cards.least > 0) && { cards: [] },
    alike.every((choice) => choice.targets.least > 0) && { targets: [] },
  ];
  return changes.flatMap((change) => (change ? { ...right, ...change } : []));
}

/** From the state as it would be stored: the same prompt, whose choices are all that is accepted. */
export function assertRestarts(live: State, seat: number, dice: Dice) {
  const state = throughJson(live);
  const prompt = promptOf(state, seat);
  assert.deepEqual(prompt, promptOf(live, seat));
  assert(prompt && state.asking);

  const atRandom = ({ choices, seat }: ChoosePrompt) => {
    return choices.map((choice) => takenAtRandom(seat, choice, dice) as Answer);
  };
  // Where several must answer at once, the others give what they may.
  const others = state.asking.seats.filter((other) => other !== seat && !prompt.mayPass);
  const rest = others.map((other) => atRandom(promptOf(state, other) as ChoosePrompt)[0]);
  const accepts = (...answers: Answer[]) => {
    const command = { type: "gather", answers: [...answers, ...rest] } as const;
    return sanguosha.decide(state, command, { now: "", dice }).ok;
  };
  const answers = atRandom(prompt);
  for (const wrong of answers.flatMap((right) => spoiled(right, prompt, state, dice))) {
    if (accepts(wrong)) assert.fail(`accepted, though not offered: ${JSON.stringify(wrong)}`);
  }
  for (const right of answers) assert(accepts(right), `refused: ${JSON.stringify(right)}`);
  assert.equal(accepts(), prompt.mayPass);
}
