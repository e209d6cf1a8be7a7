import { expect, test } from "vitest";
import { seededDice, shuffle } from "../../../../services/engine/dice.ts";
import { allows } from "../../../../services/games/sanguosha/rules/choice.ts";
import { promptOf } from "../../../../services/games/sanguosha/rules/prompts.ts";
import {
  answerOf,
  blank,
  firstDraft,
  isWay,
  legalTargets,
  namedWays,
  tapCard,
  tapSeat,
  tapWay,
  usableCards,
  wayOf,
} from "../../../../web/games/sanguosha/live/answer-draft.ts";
import { randomMatch } from "../../../games/sanguosha/support/random-match.ts";

const dice = seededDice(1);

const prompts = [];
for (let seed = 1; seed <= 45; seed++) {
  randomMatch(seed, (state) => {
    const [seat] = state.asking?.seats ?? [];
    if (seat && state.asking.question.about !== "general") prompts.push(promptOf(state, seat));
  });
}

function some({ from, least, most }) {
  return shuffle(from, dice).slice(0, least + dice(most - least + 1));
}

/** Taps as a player would who wants this answer, and only on what the page has lit. */
function tapsFor(prompt, wanted) {
  let draft = firstDraft(prompt);
  for (const card of draft.cards) draft = tapCard(prompt, draft, card);
  const hasButton = wanted.as === "hand" || namedWays(prompt).some((way) => isWay(way, wanted));
  if (hasButton && !isWay(draft.way, wanted)) draft = tapWay(prompt, draft, wanted);
  for (const card of wanted.cards) {
    if (usableCards(prompt, draft).includes(card)) draft = tapCard(prompt, draft, card);
  }
  for (const [place, seat] of wanted.targets.entries()) {
    const isLit = draft.targets[place] !== seat && legalTargets(prompt, draft).includes(seat);
    if (isLit) draft = tapSeat(prompt, draft, seat);
  }
  return draft;
}

test("every answer that the rules offer can be put together by taps", () => {
  const reached = new Set();
  for (const prompt of prompts) {
    for (const { as, via, cards, targets } of prompt.choices) {
      const seats = [...targets.fixed, ...some(targets)];
      const wanted = { seat: prompt.seat, as, via, cards: some(cards), targets: seats };
      const given = answerOf(prompt, tapsFor(prompt, wanted));
      if (JSON.stringify(given) !== JSON.stringify(wanted)) expect(given).toEqual(wanted);
      reached.add(via ?? as);
    }
  }
  const hard = ["borrowed-weapon", "sow-discord", "serpent-spear", "redirect", "top", "rouse"];
  expect([...reached]).toEqual(expect.arrayContaining(hard));
});

test("no run of taps leaves a seat picked that no choice allows", () => {
  const aiming = prompts.filter(({ choices }) => choices.some(({ targets }) => targets.most > 0));
  const stuck = aiming.filter((prompt) => {
    const cards = prompt.choices.flatMap((choice) => choice.cards.from);
    let draft = blank;
    for (let taps = 0; taps < 8; taps++) {
      const lit = [...legalTargets(prompt, draft), ...draft.targets];
      const ways = namedWays(prompt);
      const moves = [
        ...cards.map((card) => () => tapCard(prompt, draft, card)),
        ...lit.map((seat) => () => tapSeat(prompt, draft, seat)),
        ...ways.map((way) => () => tapWay(prompt, draft, way)),
      ];
      draft = moves[dice(moves.length)]?.() ?? draft;
    }
    const fits = (choice) => {
      const chosen = { ...choice, seat: prompt.seat, cards: [], targets: draft.targets };
      const fixed = choice.targets.fixed.slice(0, draft.targets.length);
      const targets = { ...choice.targets, fixed, least: 0 };
      const lenient = { ...choice, cards: { ...choice.cards, least: 0 }, targets };
      return isWay(choice, wayOf(prompt, draft)) && allows(lenient, chosen);
    };
    return draft.targets.length > 0 && !prompt.choices.some(fits);
  });
  expect(aiming.length).toBeGreaterThan(500);
  expect(stuck).toEqual([]);
});

test("a Cancel All is ready for one tap, unless it might undo the seat's own card", () => {
  const held = prompts.find(({ question, choices }) => question.about === "cancel" && choices[0]);
  const ready = (other) =>
    [0, 1, 2].map((depth) => {
      const question = { ...held.question, other, depth };
      return firstDraft({ ...held, question }).cards.length;
    });
  expect(ready(held.seat)).toEqual([0, 1, 0]);
  expect(ready(held.seat + 1)).toEqual([1, 0, 0]);
});
