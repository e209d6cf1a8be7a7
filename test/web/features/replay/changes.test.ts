import { expect, test } from "vitest";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { changesIn } from "../../../../web/features/replay/history/changes.ts";
import { describer } from "../../../../web/games/werewolf/replay/timeline/describer.ts";
import { friday, placeOf } from "../../../games/werewolf/support/friday.ts";
import { standard, table } from "../../../games/werewolf/support/match.ts";
import { timelinesOf } from "./timelines.ts";

function changesAfter(commands, ...more) {
  const { events, texts } = timelinesOf([...commands, ...more]);
  const brief = (entry) => entry.sentence?.en ?? entry;
  return changesIn(describer, events, texts).map((change) => {
    return { ...change, removed: change.removed.map(brief), added: change.added.map(brief) };
  });
}

function correction(place, command) {
  return { type: "correct", edits: [{ step: `c${place}`, commands: [command] }], dropping: 0 };
}

test("a match that nobody changed has no history", () => {
  expect(changesAfter(friday.commands)).toEqual([]);
});

test("a seat that went to another phone is in the history", () => {
  const settings = { judged: true, timed: false, clocks: werewolf.live.clocks, pauses: true };
  const live = [
    { type: "go-live", settings, bots: [] },
    { type: "change-phone", seat: 3 },
  ];
  const changes = changesAfter(table(standard).commands, ...live);
  expect(changes).toMatchObject([{ type: "change-phone", seat: 3, by: "judge" }]);
});

test("an undo tells who took back what, and where that left the match", () => {
  const knifed = table(standard).night({ kill: 5 }, "witch");
  expect(changesAfter(knifed.commands, { type: "undo" })).toMatchObject([
    {
      type: "undo",
      by: "judge",
      moment: { en: "Night 1 · Werewolf awake" },
      removed: ["The wolves knife seat 5."],
      added: [],
    },
  ]);
});

test("a correction of the cards shows the two seats, and the check that changed with them", () => {
  const roles = friday.commands[1].roles.with(4, "werewolf").with(3, "villager");
  const night = table(standard).night({ check: 5 });
  const swap = { ...correction(1, { type: "assign", roles }), reason: { text: "misread" } };
  expect(changesAfter(night.commands, swap)).toMatchObject([
    {
      reason: "misread",
      removed: [
        { seat: 4, name: { en: "Werewolf" } },
        { seat: 5, name: { en: "Villager" } },
        "The seer checks seat 5: good.",
      ],
      added: [
        { seat: 4, name: { en: "Villager" } },
        { seat: 5, name: { en: "Werewolf" } },
        "The seer checks seat 5: wolf.",
      ],
    },
  ]);
});

test("undoing a correction shows it in reverse", () => {
  const place = placeOf((command) => command.skill === "check");
  const check = correction(place, { type: "act", skill: "check", target: 6 });
  const [corrected, undone] = changesAfter(friday.commands, check, { type: "undo" });
  expect(corrected.added).toEqual(["The seer checks seat 6: good."]);
  expect([undone.removed, undone.added]).toEqual([corrected.added, corrected.removed]);
});

test("of two equal steps, undoing one shows one", () => {
  const speak = { type: "speak", seat: 3 };
  const twice = table(standard, { sheriff: false }).night().do(speak, speak);
  expect(changesAfter(twice.commands, { type: "undo" })[0].removed).toEqual(["Seat 3 speaks."]);
});

test("a note is history only once it is changed", () => {
  const note = (text) => ({ type: "annotate", step: "c3", note: { text } });
  expect(changesAfter(friday.commands, note("first"), note("second"))).toMatchObject([
    { removed: [{ words: "first" }], added: [{ words: "second" }] },
  ]);
});

test("a new title and a new kind leave out what stayed the same", () => {
  const describe = { type: "describe", title: { text: "Final" }, playedOn: "2026-03-06" };
  expect(changesAfter(friday.commands, describe, { type: "classify", kind: "void" })).toMatchObject(
    [
      { removed: [{ words: "Friday" }], added: [{ words: "Final" }] },
      { removed: [{ kind: "official" }], added: [{ kind: "void" }] },
    ],
  );
});
