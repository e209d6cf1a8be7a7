import { expect, test } from "vitest";
import { wordsOf } from "../../services/games/text.ts";
import { faultOf, outcome, read, rejectionOf } from "../support/sheets.ts";

const bySeat = (words: string) => {
  return Object.fromEntries(words.split(" ").map((word, index) => [index + 1, word]));
};

/** An invented match in the platform's form. */
function fileOf(changes: object = {}, audio: object = {}) {
  return {
    origin: "20230102193000_1.json",
    video: { fps: 10 },
    game_state: {
      roles: bySeat("Werewolf Werewolf Werewolf Villager Villager Villager Seer Witch Hunter"),
      final: bySeat("exiled suicide poisoned killed killed in_game in_game in_game in_game"),
      "Day 1 Night": { Seer: 1, Werewolf: 8, "Witch antidote": 8, "Death Message": [] },
      "Day 1 Daytime": {
        "Voting Pattern": { 1: 7, 7: 1, 9: -1 },
        "Voting Pattern (Round 2)": { 4: 1 },
        "Voting Result": 1,
      },
      "Day 2 Night": { Werewolf: 4, Witch: -1, "Death Message": [4] },
      "Day 2 Daytime": { suicide: 2 },
      "Day 3 Night": { Werewolf: 5, "Witch poison": 3, "Death Message": [3, 5] },
      "Day 3 Daytime": {},
      "Game Result": "The good side wins",
      player_id: ["5f3a", "77c1"],
      ...changes,
    },
    task_time: {
      "Day 1 Daytime - [1] gives the last words": [90, 99],
      "Day 1 Daytime - [7] is speaking": [10, 30],
      "Day 1 Daytime - [6] is speaking": [30, 34],
      "Day 1 Daytime - Start voting": [40, 50],
      "Day 1 Daytime - [1] is speaking(Round 2)": [50, 70],
    },
    audio: {
      "Day 1 Daytime - [1] gives the last words": { duration: "8.5", text: "走了。" },
      "Day 1 Daytime - [1] is speaking (round 2)": { duration: "20", text: "我是好人。" },
      "Day 1 Daytime - [7] is speaking": { duration: "19.1", text: "一号查杀。" },
      ...audio,
    },
  };
}

test("a file gives its match, its date, and no player named by a hash", () => {
  expect(outcome(fileOf())).toMatchObject({ winner: "good", sheriff: null, out: { length: 5 } });
  expect(read(fileOf())).toMatchObject({ players: [], record: { playedOn: "2023-01-02" } });
});

test("speeches keep their order, their length and their transcripts", () => {
  const { record, texts } = read(fileOf());
  const spoken = record.steps
    .flatMap(({ facts }) => facts.filter((fact) => fact.type === "spoke"))
    .map(({ seat, topic, seconds, speech }) => [
      seat,
      topic,
      seconds,
      speech && wordsOf(speech, texts),
    ]);
  expect(spoken).toEqual([
    [7, "day", 19.1, "一号查杀。"],
    [6, "day", 4, null],
    [1, "exile-runoff", 20, "我是好人。"],
    [1, "last-words", 8.5, "走了。"],
  ]);
});

test.each<[string, object]>([
  [
    "Day 2 Night.Death Message fanlang-disagrees",
    { "Day 2 Night": { Werewolf: 4, "Death Message": [] } },
  ],
  [
    "Day 2 Daytime.Voting Result fanlang-disagrees",
    { "Day 2 Daytime": { suicide: 2, "Voting Result": 6 } },
  ],
  ["final.2 fanlang-disagrees", { final: bySeat("exiled exiled") }],
  ["Game Result fanlang-disagrees", { "Game Result": "Werewolves Win" }],
  ["Day 2 Night.Seer seat-is-out", { "Day 2 Night": { Seer: 1 } }],
  [
    "Day 1 Night.Witch antidote not-knifed",
    { "Day 1 Night": { Werewolf: 4, "Witch antidote": 5 } },
  ],
  ["Day 2 Daytime.suicide cannot-explode", { "Day 2 Daytime": { suicide: 6 } }],
  ["Day 5 Night fanlang-unknown", { "Day 5 Night": {} }],
  ["final.1 fanlang-unknown", { final: bySeat("shot") }],
])("a fault is placed in the file's own terms: %s", (expected, changes) => {
  expect(faultOf(fileOf(changes))).toBe(`game_state.${expected}`);
});

test("what cannot be read is refused by name", () => {
  expect(rejectionOf(fileOf({ "Day 2 Daytime": { Hunter: 2 } })).message).toContain("“Hunter”");
  const key = "Day 1 Daytime - [2] sings";
  expect(faultOf(fileOf({}, { [key]: { text: "la" } }))).toBe(`audio.${key} fanlang-unknown`);
});
