import { expect, test } from "vitest";
import { seededDice } from "../../services/engine/dice.ts";
import { layOut } from "../../services/exchange/file/layout.ts";
import { formatOf } from "../../services/exchange/match-format.ts";
import type { RecordedMatch } from "../../services/exchange/recorder.ts";
import { openingOf } from "../../services/exchange/sheet-fields.ts";
import { SanguoshaRecorder } from "../../services/games/sanguosha/formats/recorder.ts";
import { sanguosha } from "../../services/games/sanguosha/rules/game.ts";
import { read, sheetOf } from "../games/werewolf/support/sheets.ts";

const sheetText = (match: RecordedMatch) => layOut(formatOf(match).write(match));

function expectImported(match: RecordedMatch) {
  const text = sheetText(match);
  expect(sheetText(read(text)) === text).toBe(true);
}

/** Nights on which nobody dies, and days on which nobody is exiled. */
function quietRounds(count: number, asides: object[] = []): RecordedMatch {
  const rounds = Array.from({ length: count }, () => ({
    night: {},
    day: { ballots: [{}] },
    asides,
  }));
  const result = { winner: "good", called: "Time is up" };
  return read(sheetOf(rounds, { result }));
}

test("a Sanguosha match of over 3,000 steps imports again", () => {
  const dice = seededDice(1);
  const recorder = new SanguoshaRecorder("");
  recorder.play(openingOf({}, { type: "set-up", seats: 2, options: {}, physical: false }));
  recorder.play({ type: "deal" });
  while (recorder.events.length < 3_100)
    recorder.play(sanguosha.live.close(recorder.state, [], dice));
  recorder.play({ type: "call-result", winner: "draw", reason: { text: "Time is up" } });
  expectImported(recorder.recorded());
});

test("so does a Werewolf match of over 100 rounds", () => {
  expectImported(quietRounds(101));
});

test("so does a step whose notes are together longer than one may be typed", () => {
  const note = { at: "day", type: "note", note: "长".repeat(1_500) };
  expectImported(quietRounds(1, [note, note]));
});
