import { expect, test } from "vitest";
import { evolveAll } from "../../../../services/engine/contract.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { matchKinds } from "../../../../services/engine/history/events.ts";
import { wordsOf } from "../../../../services/engine/text.ts";
import { fingerprintOf } from "../../../../services/exchange/duplicates.ts";
import { layOut } from "../../../../services/exchange/file/layout.ts";
import { readMatchFile } from "../../../../services/exchange/read.ts";
import type { RecordedMatch } from "../../../../services/exchange/recorder.ts";
import { WerewolfRecorder } from "../../../../services/games/werewolf/formats/recorder.ts";
import { isDeal } from "../../../../services/games/werewolf/formats/sheet/deal-steps.ts";
import { writeSheet } from "../../../../services/games/werewolf/formats/sheet/write.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { type Match, reason, table } from "../support/match.ts";
import { pointsOf, sampleMatches } from "../support/sample-matches.ts";

/** As the console would have recorded it, with a note on some steps. */
function recorded({ commands: [setUp, ...commands] }: Match, seed = 0): RecordedMatch {
  const dice = seededDice(seed);
  const recorder = new WerewolfRecorder("");
  const kind = matchKinds[seed % 3] ?? "void";
  const title = { text: `第${seed}局 "quoted"` };
  if (!setUp) throw new Error("The match was never set up.");
  recorder.play({ type: "open", setUp, title, playedOn: "2026-03-06", kind, players: [] });
  for (const [index, command] of commands.entries()) {
    if (dice(8) === 0) recorder.note(`备注\n${index}`);
    recorder.play(command);
  }
  return recorder.recorded([{ seat: 2, name: "小林" }]);
}

/** Everything after the deal, with each text's words in place of its id. */
function stepsOf({ record, texts }: RecordedMatch) {
  let before = werewolf.initialState;
  const played = record.steps.filter((step) => {
    const state = before;
    before = evolveAll(werewolf, state, step.facts);
    return !isDeal({ ...step, state }) && step.command.type !== "nightfall";
  });
  const steps = played.map(({ id, facts }) => ({
    // These differ with the time at which the judge learned the cards.
    facts: facts.filter(({ type }) => type !== "told" && type !== "moved-on"),
    note: record.notes.find(({ step }) => step === id)?.note,
  }));
  const { title, playedOn, kind, state } = record;
  return JSON.parse(JSON.stringify({ title, playedOn, kind, state, steps }), (_, value) => {
    return value?.textId ? wordsOf(value, texts) : value;
  });
}

function notesOf({ record, texts }: RecordedMatch) {
  return record.notes.flatMap(({ note }) => wordsOf(note, texts).split("\n")).sort();
}

function expectRoundTrip(original: RecordedMatch, label: string) {
  const text = layOut(writeSheet(original));
  const read = readMatchFile(Buffer.from(text), "");
  expect(stepsOf(read), label).toEqual(stepsOf(original));
  expect(notesOf(read), label).toEqual(notesOf(original));
  expect(fingerprintOf(read), label).toBe(fingerprintOf(original));
  expect(layOut(writeSheet(read)), label).toBe(text);
}

test("a sheet keeps every step, text and note of a random match", () => {
  for (const [index, match] of sampleMatches().entries()) {
    expectRoundTrip(recorded(match, index), `match ${index}`);
  }
});

test("a match may be called at any point, and its sheet ends just there", () => {
  const tried = new Set<string>();
  for (const [index, whole] of sampleMatches().entries()) {
    for (const match of pointsOf(whole)) {
      // Every point of a few matches; of the rest, each place after each kind of step.
      const kind = `${match.at} after ${match.steps.at(-1)?.command.type}`.replace(
        /call \S+/,
        "call",
      );
      if ((index % 100 !== 0 && tried.has(kind)) || !match.prompt("call-result")) continue;
      tried.add(kind);
      const called = match.do({ type: "call-result", winner: "good", reason });
      expectRoundTrip(recorded(called, index), `match ${index} at ${kind}`);
    }
  }
});

test("two hunters who die together shoot in the order in which they did", () => {
  const match = table("WWW VVV hunter hunter seer", { sheriff: false })
    .night({ ruled: [7, 8] })
    .do({ type: "shoot", seat: 8, target: 1 }, { type: "shoot", seat: 7, target: 9 });
  expectRoundTrip(recorded(match), "hunters");
});

test("a custom role with the name of a built-in one stays custom", () => {
  const match = table("WW VV seer god:seer", { sheriff: false })
    .night()
    .do({ type: "call-result", winner: "good", reason });
  expectRoundTrip(recorded(match), "custom seer");
});
