import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RecordingSimulator } from "../../../../services/engine/bots/recording-simulator.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { matchKinds } from "../../../../services/engine/history/events.ts";
import { inlineTexts, wordsOf } from "../../../../services/engine/text.ts";
import { fingerprintOf } from "../../../../services/exchange/duplicates.ts";
import { layOut } from "../../../../services/exchange/file/layout.ts";
import { heuristicBot } from "../../../../services/games/sanguosha/bots/bot.ts";
import { makeCard, parseCard } from "../../../../services/games/sanguosha/formats/cards.ts";
import { scenarioJsonSchema } from "../../../../services/games/sanguosha/formats/scenario/schema.ts";
import { sanguoshaSheetJsonSchema } from "../../../../services/games/sanguosha/formats/sheet/schema.ts";
import { writeSheet } from "../../../../services/games/sanguosha/formats/sheet/write.ts";
import { tellStory } from "../../../../services/games/sanguosha/formats/story.ts";
import { deck } from "../../../../services/games/sanguosha/rules/deck.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { cardLabel } from "../../../../services/games/sanguosha/words/names.ts";
import { faultOf, read, rejectionOf } from "../../werewolf/support/sheets.ts";
import { physicalSheet, recorded } from "../support/files.ts";
import { randomMatch } from "../support/random-match.ts";
import { play, scenarioOf } from "../support/scenario.ts";

describe("a card as people write it", () => {
  const fitting = (given: string) => [...new Set(parseCard(given, "").fits.map(makeCard))];

  test.each(["♠7 slash", "spade 7 杀", "黑桃7杀", "Slash ♠️7", "7 of spades Slash", "♠７【杀】"])(
    "%s",
    (given) => {
      expect(fitting(given)).toEqual(["♠7 slash"]);
    },
  );

  test("a name is not mistaken for the suit, colour or rank that it starts with", () => {
    expect(fitting("Red Hare")).toEqual(["♥5 red-hare"]);
    expect(fitting("♠ Jueying")).toEqual(["♠5 jueying"]);
    expect(fitting("红桃3桃")).toEqual(["♥3 peach"]);
    expect(parseCard("红桃", "").fits).toHaveLength(27);
  });

  test("every card reads back as itself, from JSON and from the story in each language", () => {
    for (const { id } of deck) {
      for (const label of [makeCard(id), ...Object.values(cardLabel(id))])
        expect(fitting(label)).toEqual([makeCard(id)]);
    }
  });

  test("a loose description leaves a card to an exact one", () => {
    const { state } = play({ 1: "duel, ♠ duel", 2: "♣ duel" });
    expect(state.players[0].hand.map(makeCard)).toEqual(["♦A duel", "♠A duel"]);
  });
});

describe("a scenario", () => {
  test.each([
    [{ 2: "slsah" }, [], {}, "seats[1].hand[0] unknown-card"],
    [{ 2: "7" }, [], {}, "seats[1].hand[0] unknown-card"],
    [{ 2: "♠2 peach" }, [], {}, "seats[1].hand[0] no-such-card"],
    [{ 2: "dilu" }, [], { pile: ["dilu"] }, "pile[0] card-used-up"],
    [{ 2: "5 hp" }, [], {}, "seats[1].hp bad-position"],
    [{ 2: "wears dilu, wears jueying" }, [], {}, "seats[1].equipment bad-position"],
    [{ 2: "awaits peach" }, [], {}, "seats[1].judgement bad-position"],
    [{ 2: "dead, peach" }, [], {}, "seats[1].dead bad-position"],
    [{ 2: "dead" }, [], { turn: 2 }, "turn bad-position"],
    [{ 1: "dead" }, [], {}, "seats bad-position"],
    [{ 2: "lord" }, [], {}, "seats wrong-identities"],
    [{}, [], { stop: "draw" }, "stop stop-too-soon"],
    [{}, [], { format: "fupan-scenario/2" }, "format invalid-value"],
    [{}, ["5 slash"], {}, "answers[0].seat no-such-seat"],
    [{}, ["1 slahs"], {}, "answers[0].use unknown-name"],
    [{ 1: "1 hp, slash, slash" }, ["1 pass for discard"], {}, "answers[0].use must-answer"],
    [{}, ["2 slash at 1"], {}, "answers[0] answer-unused"],
  ])("%j %j %j is refused at %s", (seats, answers, more, fault) => {
    expect(faultOf(scenarioOf(seats, answers, more))).toBe(fault);
  });

  test("a refused answer is told what would have been right", () => {
    const why = (...answers) =>
      rejectionOf(scenarioOf({ 1: "slash", 2: "peach" }, answers)).refusal.message;
    expect(why("1 slash at 3")).toEqual({
      en: "Seat 1, asked for “play”, has other legal targets: 1 of [2, 4].",
      zh: "1号在“出牌”的询问中，合法的目标是：2、4号中的 1 位。",
    });
    expect(why("1 slash with dodge at 2").en).toContain("needs 1 of these cards: ♠7 Slash.");
    expect(why("1 duel at 2").en).toContain("It may use “slash”.");
    expect(why("1 slash at 2", "2 peach").en).toContain("seat 2 was asked only for “slash” on 1.");
  });

  test("`for` and `on` hold an answer back for its own question", () => {
    const seats = { 1: "south-invasion, duel", 2: "slash", 4: "cancel-all" };
    const answers = ["1 south-invasion", "4 cancel-all on 3", "1 duel at 2", "2 slash for duel"];
    expect(play(seats, answers).hp).toEqual([3, 3, 4, 3]);
  });

  test("skills are declined unless it says otherwise, and a forced choice is the plainest", () => {
    const seats = { 1: "diao-chan, 1 hp, duel, peach" };
    expect(play(seats, [], { stop: "end", acceptSkills: undefined }).hand(1)).toEqual(["peach"]);
    expect(play(seats, [], { stop: "end" }).hand(1)).toEqual(["peach", "slash"]);
  });

  test("it stops where it says, and nothing of what follows shows", () => {
    const sizes = (stop) => play({ 1: "1 hp" }, [], { phase: "start", stop }).handSizes;
    expect(["judgement", "draw", "answers", "play", "end"].map((stop) => sizes(stop)[0])).toEqual([
      0, 2, 2, 2, 1,
    ]);
    expect(sizes("end")[1]).toBe(0);
    expect(play({}, [], { stop: "end", rest: "removed" }).winners).toBeNull();
  });

  test("a converted card may lie in a judgement area", () => {
    const scenario = scenarioOf({});
    scenario.seats[1].judgement = [{ card: "♦2 闪", as: "乐不思蜀" }];
    expect(tellStory(read(scenario), "judge", "en").join()).toContain(
      "♦2 Dodge as Indulging in Pleasure",
    );
  });
});

describe("a match with physical cards", () => {
  const sheet = (deaths, more = {}) => ({
    ...physicalSheet,
    deaths: deaths.map((seat) => ({ seat })),
    result: null,
    ...more,
  });
  const endingOf = (file) => read(file).record.state.ending;
  const called = (winner, more = {}) => ({ result: { winner, called: "time", ...more } });

  test.each([
    [[2, 5, 3], "lord", [1, 4]],
    [[2, 5, 1], "outlaw", [2, 5]],
    [[2, 5, 4, 1], "usurper", [3]],
  ])("the deaths %j give the match to the %s", (deaths, winner, winners) => {
    expect(endingOf(sheet(deaths))).toEqual({ winner, winners, called: null });
  });

  test("it may be unfinished, drawn or called", () => {
    expect(endingOf(sheet([2]))).toBeNull();
    expect(endingOf(sheet([2], called("draw")))).toMatchObject({ winner: "draw", winners: [] });
    expect(endingOf(sheet([2], called("outlaw")))).toMatchObject({ winners: [2, 5] });
  });

  test("of two living Usurpers, a call must name one", () => {
    const seats = [...physicalSheet.seats, { identity: "内奸", general: "吕布" }];
    const two = (more) =>
      sheet([], { seats, options: { secondUsurper: true }, ...called("usurper", more) });
    expect(faultOf(two({}))).toBe("result.usurper which-usurper");
    expect(writeSheet(read(two({ usurper: 6 }))).result).toMatchObject({ usurper: 6 });
  });

  test.each([
    [sheet([2, 2]), "deaths[1] seat-is-out"],
    [sheet([1, 2]), "deaths[1] match-over"],
    [sheet([6]), "deaths[0] no-such-seat"],
    [sheet([], { deaths: [{ seat: 2 }, { seat: 3, killer: 2 }] }), "deaths[1] seat-is-out"],
    [sheet([], { deaths: [{ seat: 2, killer: 2 }] }), "deaths[0] own-killer"],
    [sheet([1], { result: { winner: "lord" } }), "result.winner wrong-winner"],
    [sheet([2], { result: { winner: "lord" } }), "result undecided"],
    [sheet([3], called("usurper")), "result.usurper which-usurper"],
    [sheet([], called("lord", { usurper: 3 })), "result.usurper wrong-winner"],
    [
      sheet([], {
        seats: physicalSheet.seats.slice(0, 4).with(1, { identity: "lord", general: "x" }),
      }),
      "seats wrong-identities",
    ],
    [sheet([], { game: undefined }), "game missing-field"],
  ])("fault %#", (file, fault) => {
    expect(faultOf(file)).toBe(fault);
  });

  test("a standard general is known by any name, and every other name is kept as it is", () => {
    const names = ["孙权", "Lü Bu", "界徐盛", "custom:孙权", "custom:custom:x"];
    const seats = physicalSheet.seats.map((seat, index) => ({ ...seat, general: names[index] }));
    const reading = read({ ...physicalSheet, seats });
    expect(reading.record.state.players.map(({ general }) => general)).toEqual([
      "sun-quan",
      "lu-bu",
      "custom:界徐盛",
      ...names.slice(3),
    ]);
    expect(writeSheet(reading).seats.map(({ general }) => general)).toEqual([
      "sun-quan",
      "lu-bu",
      ...names.slice(2),
    ]);
  });
});

describe("a sheet's round trip", () => {
  /** All that happened from the first turn on, but for the numbers of the questions. */
  function playFingerprint({ record, texts }) {
    const facts = record.steps.flatMap((step) => step.facts);
    const start = Math.max(
      0,
      facts.findIndex(({ type }) => type === "turn-began"),
    );
    const played = facts
      .slice(start)
      .map((fact) => (fact.asking ? { ...fact.asking, n: 0 } : fact));
    const notes = record.notes.flatMap(({ note }) => wordsOf(note, texts).split("\n"));
    const { title, playedOn, kind, bots, state } = record;
    const whole = inlineTexts({ title, playedOn, kind, bots, state, played, notes }, texts);
    return JSON.stringify(whole);
  }

  function expectRoundTrip(original, label: string) {
    const text = layOut(writeSheet(original));
    const again = read(text);
    expect(playFingerprint(again), label).toBe(playFingerprint(original));
    expect(fingerprintOf(again), label).toBe(fingerprintOf(original));
    expect(layOut(writeSheet(again)), label).toBe(text);
  }

  const call = { command: { type: "call-result", winner: "draw", reason: { text: "时间到" } } };
  const seeds = Number(process.env.FUPAN_SEEDS ?? 9);

  test("keeps every fact and note of a random match", () => {
    for (let seed = 1; seed <= seeds; seed++) {
      const about = { kind: matchKinds[seed % 3], bots: seed % 2 === 0 };
      expectRoundTrip(recorded(randomMatch(seed).steps, about), `seed ${seed}`);
    }
  });

  test("keeps a live match, and that bots played it", () => {
    const table = new RecordingSimulator(
      sanguosha,
      { type: "set-up", seats: 5, options: {} },
      seededDice(1),
    );
    const { record } = table.playOut(() => heuristicBot);
    expectRoundTrip({ game: sanguosha, record, texts: {}, players: [] }, "live");
    expect(record.bots).toBe(true);
  });

  test("keeps a match that was called at any point, even while generals were being chosen", () => {
    const { steps } = randomMatch(2);
    for (let length = 2; length < 12; length++) {
      expectRoundTrip(recorded([...steps.slice(0, length), call]), `after ${length}`);
    }
  });

  test("keeps a match that began from a given position", () => {
    const seats = { 1: "2 hp, wears dilu, awaits lightning", 2: "dead", 3: "peach" };
    const more = { phase: "draw", rest: "removed", discard: ["duel", "dodge", "slash"] };
    expectRoundTrip(
      recorded([...read(scenarioOf(seats, [], more)).record.steps, call]),
      "arranged",
    );
  });

  test("keeps a match with physical cards", () => {
    const deaths = [{ seat: 4, killer: 1, note: "误伤" }];
    const result = { winner: "outlaw", called: "认输", note: "十点" };
    expectRoundTrip(read(physicalSheet), "ruled");
    expectRoundTrip(read({ ...physicalSheet, note: "第二桌", deaths, result }), "called");
  });

  test("a step with other throws than it needs is refused, not played another way", () => {
    const sheet = writeSheet(recorded(randomMatch(3).steps));
    const index = sheet.steps.findIndex(({ throws }) => throws);
    const steps = sheet.steps.with(index, { ...sheet.steps[index], throws: undefined });
    expect(faultOf({ ...sheet, steps })).toBe(`steps[${index}].throws wrong-throws`);
  });
});

test.each([
  ["scenario", scenarioJsonSchema],
  ["sanguosha-sheet", sanguoshaSheetJsonSchema],
])("the published %s schema is the reader's own", (name, schema) => {
  const published = readFileSync(
    new URL(`../../../../docs/${name}.schema.json`, import.meta.url),
    "utf8",
  );
  expect(JSON.parse(published), "Run: npm run schema").toEqual(schema());
});
