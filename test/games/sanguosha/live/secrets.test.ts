import { describe, expect, test } from "vitest";
import { findServerGame } from "../../../../services/games/index.ts";
import { deck } from "../../../../services/games/sanguosha/rules/deck.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { aware, listenTo } from "../../../rooms/paired-worlds.ts";
import { liveApp, openRoom } from "../../../support/room.ts";

// The Lord, in seat 1, steals from seat 4 and slashes it, and then kills seat 2 by South Invasion.
// Everyone else lets each question run out.

const card = (name: string, nth = 0) => deck.filter((each) => each.name === name)[nth].id;

const usual = {
  identities: ["lord", "outlaw", "minister", "usurper"],
  third: card("harvest"),
  fourth: card("duel", 0),
  /** The Lord draws the first two, and three more for the Outlaw. */
  pile: [0, 1, 2, 3, 4, 5].map((nth) => card("dodge", nth)),
  stolenFirst: false,
};

function positionOf({ identities, third, fourth, pile }: typeof usual) {
  const hands = [[card("stealing"), card("slash"), card("south-invasion")], [], [third], [fourth]];
  const players = identities.map((identity, index) => {
    return { identity, general: "general", hand: hands[index], hp: index === 1 ? 1 : 4 };
  });
  return { type: "arrange", players, pile, turn: 1, phase: "start" };
}

async function bytesOf(difference: Partial<typeof usual>, leak = {}) {
  const world = { ...usual, ...difference };
  const close = (state, held, dice) => {
    return state.asking ? sanguosha.live.close(state, held, dice) : positionOf(world);
  };
  const game = { ...sanguosha, ...leak, live: { ...sanguosha.live, ...leak.live, close } };
  const cast = await liveApp({
    games: [{ ...findServerGame("sanguosha"), game }],
    visibility: "public",
  });
  try {
    const plan = { game: "sanguosha", setUp: { type: "set-up", seats: 4, options: {} } };
    const room = await openRoom(cast, { plan, people: 4, settings: { standIns: false } });
    const listening = await listenTo(cast, room);
    const { match } = (await cast.judge.post(`${room.path}/matches`, {})).json();
    const lord = room.phones[1];
    const isPlaying = () => lord.turn?.scene.question?.about === "play";
    await lord.sees(isPlaying);
    const use = async (as: string, targets: number[]) => {
      const command = { type: "choose", seat: 1, as, cards: [card(as)], targets };
      expect(await lord.answer(command, { id: as })).toBe("ack");
      await listening.ask(match);
      while (!isPlaying()) await room.runOut();
    };
    if (world.stolenFirst) await use("stealing", [4]);
    await use("slash", [4]);
    await use("south-invasion", []);
    expect(lord.facts.filter(({ type }) => type === "died")).toMatchObject([{ seat: 2 }]);
    return await listening.bytes();
  } finally {
    await cast.close();
  }
}

let usualBytes: ReturnType<typeof bytesOf> | undefined;

test.each([
  ["who holds a Cancel All", { third: card("cancel-all") }, ["3"]],
  ["who holds a Peach", { third: card("peach") }, ["3"]],
  ["who holds a Dodge", { fourth: card("dodge", 9) }, ["4"]],
  ["who is the Usurper", { identities: ["lord", "outlaw", "usurper", "minister"] }, ["3", "4"]],
  ["what is drawn", { pile: usual.pile.with(0, card("peach")) }, ["1"]],
  ["what lies in the pile", { pile: usual.pile.with(5, card("peach")) }, []],
])("the worlds differ in %s", async (_, difference, knowing) => {
  usualBytes ??= bytesOf({});
  expect(aware(await usualBytes, await bytesOf(difference))).toEqual(knowing);
});

test("a stolen card is seen by the thief and its owner alone", async () => {
  const stolen = (fourth) => bytesOf({ stolenFirst: true, fourth });
  expect(aware(await stolen(card("peach")), await stolen(card("harvest", 1)))).toEqual(["1", "4"]);
});

describe("a planted leak is found", () => {
  const awareWith = async (leak) => {
    return aware(await bytesOf({}, leak), await bytesOf({ third: card("cancel-all") }, leak));
  };

  test("in a hand", async () => {
    const view = (fact, state, viewer) =>
      fact.type === "moved" ? fact : sanguosha.view(fact, state, viewer);
    expect(await awareWith({ view })).toContain("spectator");
  });

  test("in a pause for a Cancel All", async () => {
    const wait = (state, clocks) => {
      const found = sanguosha.live.wait(state, clocks);
      const isHeld = state.players.some(({ hand }) => hand.includes(card("cancel-all")));
      return found?.optional && !isHeld ? { ...found, seconds: 1 } : found;
    };
    expect(await awareWith({ live: { wait } })).toContain("spectator");
  });
});
