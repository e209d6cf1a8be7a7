import { expect, test } from "vitest";
import { SeatKnowledge } from "../../../../services/engine/bots/seat-knowledge.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { heuristicBot } from "../../../../services/games/sanguosha/bots/bot.ts";
import { suspicions } from "../../../../services/games/sanguosha/bots/suspicion.ts";
import type { Command } from "../../../../services/games/sanguosha/rules/commands.ts";
import { cardOf, deck } from "../../../../services/games/sanguosha/rules/deck.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";

const pass = { type: "pass" };

/** Each seat is "identity general hp cards…". It is the Play phase of `turn`. */
function table(seats: string[], turn = 1) {
  const dice = seededDice(1);
  const left = [...deck];
  const take = (name: string) =>
    left.splice(
      left.findIndex((card) => card.name === name),
      1,
    )[0].id;
  const players = seats.map((line) => {
    const [identity, general, hp, ...hand] = line.split(" ");
    return {
      identity,
      general,
      hp: Number(hp) || undefined,
      dead: hp === "0",
      hand: hand.map(take),
    };
  });
  const seatKnowledge = new SeatKnowledge(sanguosha);
  const play = (command) => {
    const decision = sanguosha.decide(seatKnowledge.state, command, { now: "", dice });
    if (!decision.ok) throw new Error(decision.refusal.message.en);
    seatKnowledge.add(decision.facts);
  };
  play({ type: "set-up", seats: seats.length, options: {} });
  play({ type: "arrange", players, pile: [], turn, phase: "play" });
  const answerOf = (seat: number) => {
    const prompts = sanguosha.prompts(seatKnowledge.state, seat);
    return heuristicBot.answer(
      { seat, knowledge: seatKnowledge.knownTo(seat), prompts, answers: [] },
      dice,
    ) as Command;
  };
  return {
    answerOf,
    knownTo: (seat: number) => seatKnowledge.knownTo(seat),
    /** The turn's player uses a card from the hand. */
    uses(as: string, ...targets: number[]) {
      const cards = seatKnowledge.state.players[turn - 1].hand.filter(
        (id) => cardOf(id).name === as,
      );
      play({ type: "choose", seat: turn, as, cards: cards.slice(0, 1), targets });
      return this;
    },
    declines() {
      play(pass);
      return this;
    },
    /** Everyone declines, until this seat is asked. */
    until(seat: number) {
      while (!seatKnowledge.state.asking?.seats.includes(seat)) play(pass);
      return this;
    },
  };
}

test("an Outlaw strips the Lord before Slashing him", () => {
  const seats = (hand: string) => [
    "lord lu-bu 4 dodge",
    `outlaw lu-meng 4 ${hand}`,
    "minister xu-chu 4",
    "usurper gan-ning 4",
  ];
  expect(table(seats("slash sabotage"), 2).answerOf(2)).toMatchObject({
    as: "sabotage",
    targets: [1],
  });
  expect(table(seats("slash"), 2).answerOf(2)).toMatchObject({ as: "slash", targets: [1] });
});

test("whoever Slashes the Lord is taken for an Outlaw, and the others less so", () => {
  const match = table(
    ["lord lu-bu 4", "outlaw lu-meng 4 slash", "minister xu-chu 4", "usurper gan-ning 4"],
    2,
  );
  expect(suspicions(match.knownTo(1)).get(2)?.outlaw).toBeCloseTo(1 / 3);
  const odds = suspicions(match.uses("slash", 1).knownTo(1));
  expect(odds.get(2)?.outlaw).toBeGreaterThan(0.55);
  expect(odds.get(3)?.outlaw).toBeLessThan(0.25);
});

test.each([
  ["minister", { as: "peach" }],
  ["usurper", { as: "peach" }],
  ["outlaw", pass],
])("the dying Lord and a Peach in the hand of a %s", (identity, answer) => {
  const others = ["minister", "usurper", "outlaw"].filter((other) => other !== identity);
  const seats = [
    "lord lu-bu 1",
    "outlaw lu-meng 4 slash",
    `${identity} xu-chu 4 peach`,
    `${others[0]} gan-ning 4`,
    `${others[1]} guan-yu 4`,
  ];
  expect(table(seats, 2).uses("slash", 1).until(3).answerOf(3)).toMatchObject(answer);
});

test("a Minister cancels a trick on the Lord, and an Outlaw lets it be", () => {
  const seats = [
    "lord lu-bu 4 dodge",
    "outlaw lu-meng 4 sabotage",
    "minister xu-chu 4 cancel-all",
    "usurper gan-ning 4",
    "outlaw guan-yu 4 cancel-all",
  ];
  const match = table(seats, 2).uses("sabotage", 1);
  expect(match.answerOf(3)).toMatchObject({ as: "cancel-all" });
  expect(match.answerOf(5)).toEqual(pass);
});

test("the Usurper spares the Lord until they are alone", () => {
  const seats = (hp: number) => [
    "lord lu-bu 1",
    "usurper gan-ning 4 slash",
    `minister xu-chu ${hp}`,
    "outlaw lu-meng 0",
  ];
  expect(table(seats(4), 2).answerOf(2)).toMatchObject({ as: "slash", targets: [3] });
  expect(table(seats(0), 2).answerOf(2)).toMatchObject({ as: "slash", targets: [1] });
});

test("a Minister starts no South Invasion while the Lord has 1 HP", () => {
  const seats = (hp: number) => [
    `lord lu-bu ${hp}`,
    "minister xu-chu 4 south-invasion",
    "outlaw lu-meng 1",
    "outlaw guan-yu 1",
    "usurper gan-ning 1",
  ];
  expect(table(seats(5), 2).answerOf(2)).toMatchObject({ as: "south-invasion" });
  expect(table(seats(1), 2).answerOf(2)).toEqual(pass);
});

test("it discards anything before its Peach and its Dodge", () => {
  const match = table(["lord lu-bu 2 lightning dodge slash peach", "outlaw xu-chu 4"]);
  const { cards } = match.declines().answerOf(1);
  expect(cards.map((card) => cardOf(card).name).sort()).toEqual(["lightning", "slash"]);
});
