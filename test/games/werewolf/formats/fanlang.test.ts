import { expect, test } from "vitest";
import { wordsOf } from "../../../../services/engine/text.ts";
import { bySeat, fanLangFile } from "../support/fanlang.ts";
import { faultOf, outcome, read, rejectionOf } from "../support/sheets.ts";

test("a file gives its match, its date, and no player named by a hash", () => {
  expect(outcome(fanLangFile())).toMatchObject({
    winner: "good",
    sheriff: null,
    out: { length: 5 },
  });
  expect(read(fanLangFile())).toMatchObject({ players: [], record: { playedOn: "2023-01-02" } });
});

test("speeches keep their order, their length and their transcripts", () => {
  const { record, texts } = read(fanLangFile());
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
  expect(faultOf(fanLangFile(changes))).toBe(`game_state.${expected}`);
});

test("what cannot be read is refused by name", () => {
  expect(rejectionOf(fanLangFile({ "Day 2 Daytime": { Hunter: 2 } })).message).toContain(
    "“Hunter”",
  );
  const key = "Day 1 Daytime - [2] sings";
  expect(faultOf(fanLangFile({}, { [key]: { text: "la" } }))).toBe(`audio.${key} fanlang-unknown`);
});
