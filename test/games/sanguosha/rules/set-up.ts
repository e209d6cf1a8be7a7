import { expect, test } from "vitest";
import { seededDice } from "../../../../services/engine/dice.ts";
import { openingOf } from "../../../../services/exchange/sheet-fields.ts";
import { SanguoshaRecorder } from "../../../../services/games/sanguosha/formats/recorder.ts";
import {
  findGeneral,
  standardGenerals,
} from "../../../../services/games/sanguosha/packs/standard/generals/index.ts";
import { deck } from "../../../../services/games/sanguosha/rules/deck.ts";
import { identities } from "../../../../services/games/sanguosha/rules/options.ts";
import { promptOf } from "../../../../services/games/sanguosha/rules/prompts.ts";

/** Deals, with each seat taking the first general that it is offered. */
function dealt(seats, options = {}) {
  const recorder = new SanguoshaRecorder("", seededDice(seats));
  recorder.play(openingOf({}, { type: "set-up", seats, options }));
  recorder.play({ type: "deal" });
  const offers = [];
  while (recorder.state.turn === 0) {
    const prompts = recorder.state.asking.seats.map((seat) => promptOf(recorder.state, seat));
    offers.push(prompts.map(({ choices }) => choices.map(({ as }) => as)));
    recorder.play({
      type: "gather",
      answers: prompts.map(({ seat, choices }) => ({ seat, as: choices[0].as })),
    });
  }
  const { players, log } = recorder.state;
  const counts = identities.map(
    (identity) => players.filter((player) => player.identity === identity).length,
  );
  return { start: log.from, offers, counts: counts.join("") };
}

test("each size of table has its Lord, Ministers, Outlaws and Usurper", () => {
  const counts = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((seats) => dealt(seats).counts);
  expect(counts).toEqual(["1010", "1011", "1111", "1121", "1131", "1231", "1241", "1341", "1351"]);
});

test("the options change only the tables that they are for", () => {
  const counts = [4, 5, 6, 7, 8, 10].map(
    (seats) => dealt(seats, { secondUsurper: true, secondOutlaw: true }).counts,
  );
  expect(counts).toEqual(["1021", "1121", "1122", "1231", "1232", "1342"]);
});

test("the Lord picks first, from the three lords and two others", () => {
  const [[offer]] = dealt(8).offers;
  expect(offer.slice(0, 3)).toEqual(["cao-cao", "liu-bei", "sun-quan"]);
  expect(new Set(offer).size).toBe(5);
});

test("the others are offered three each, or two at a table of ten, with no overlap", () => {
  for (const [seats, each] of [
    [9, 3],
    [10, 2],
  ]) {
    const [, offers] = dealt(seats).offers;
    expect(offers.map((offer) => offer.length)).toEqual(Array(seats - 1).fill(each));
    expect(new Set(["cao-cao", ...offers.flat()]).size).toBe(1 + (seats - 1) * each);
  }
});

test("everyone starts with four cards and full HP, the Lord first, with one more from five players up", () => {
  for (const seats of [4, 5]) {
    const { players, turn } = dealt(seats).start;
    expect(players[turn - 1].identity).toBe("lord");
    for (const { seat, general, hp, maxHp, hand } of players) {
      const due = findGeneral(general).hp + Number(seat === turn && seats === 5);
      expect([hp, maxHp, hand.length]).toEqual([due, due, 4]);
    }
  }
});

test("at the beginners' table each is a General with 4 HP or a Civil Official with 3", () => {
  const { start, offers } = dealt(10, { beginners: true });
  const others = start.players.filter(({ identity }) => identity !== "lord");
  expect(new Set(others.map(({ general, hp }) => `${general} ${hp}`))).toEqual(
    new Set(["general 4", "official 3"]),
  );
  expect(offers).toEqual([]);
});

test("the deck has 27 cards of each suit, and two of each rank but for the four extra ones", () => {
  const counts = new Map();
  for (const { suit, rank } of deck)
    counts.set(`${suit} ${rank}`, (counts.get(`${suit} ${rank}`) ?? 0) + 1);
  const extra = [...counts].filter(([, count]) => count !== 2).map(([index]) => index);
  expect(extra.sort()).toEqual(["club 2", "diamond 12", "heart 12", "spade 2"]);
  expect([deck.length, counts.size]).toEqual([108, 52]);
});

test("the generals have their printed kingdoms, genders and HP", () => {
  const where = (fits) =>
    standardGenerals()
      .filter(fits)
      .map(({ id }) => id)
      .join(" ");
  expect(where(({ gender }) => gender === "female")).toBe(
    "zhen-ji huang-yueying da-qiao sun-shangxiang diao-chan",
  );
  expect(where(({ hp }) => hp !== 4)).toBe(
    "sima-yi guo-jia zhen-ji zhuge-liang huang-yueying zhou-yu da-qiao lu-xun sun-shangxiang hua-tuo diao-chan",
  );
  expect(where(({ kingdom }) => kingdom === "wei")).toBe(
    "cao-cao sima-yi xiahou-dun zhang-liao xu-chu guo-jia zhen-ji",
  );
  expect(where(({ kingdom }) => kingdom === "shu")).toBe(
    "liu-bei guan-yu zhang-fei zhuge-liang zhao-yun ma-chao huang-yueying",
  );
  expect(where(({ kingdom }) => kingdom === "qun")).toBe("hua-tuo lu-bu diao-chan");
});
