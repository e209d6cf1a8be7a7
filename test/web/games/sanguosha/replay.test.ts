import { expect, test } from "vitest";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { narrate } from "../../../../services/games/sanguosha/words/narration.ts";
import {
  generalMeant,
  offeredGenerals,
  searchGenerals,
} from "../../../../web/games/sanguosha/console/questions/generals.ts";
import { frameNear, levelsOf } from "../../../../web/games/sanguosha/replay/panels/hp.ts";
import {
  sentencesOf,
  timelineOf,
} from "../../../../web/games/sanguosha/replay/timeline/timeline.ts";
import { botLog } from "../../../games/sanguosha/support/bot-log.ts";
import { foldFeed } from "../../../support/feed.ts";

test.each([2, 5, 8, 10])(
  "the replay of %i bots tells everything once, and keeps its secrets",
  (seats) => {
    const { record, whole } = botLog(seats, seats);
    const { events, texts } = whole;
    const full = timelineOf({ view: "full", events, texts }, "judge").frames;
    const unspoiled = timelineOf({ view: "full", events, texts }, "spectator").frames;
    const { items } = foldFeed(sanguosha, events, "spectator");
    const spectated = timelineOf({ view: "spectator", items, texts }, "judge").frames;

    const facts = record.steps.flatMap((step) => step.facts);
    const played = facts.slice(facts.findIndex(({ type }) => type === "turn-began"));
    expect(full.flatMap((frame) => sentencesOf(frame, texts))).toEqual(
      played.flatMap((fact) => narrate(fact, record.state) ?? []),
    );
    expect(full.at(-1).state.players).toEqual(record.state.players);
    expect(full[0].state.players.every(({ hand }) => hand.length === 4 && !hand.includes(0))).toBe(
      true,
    );

    // An address means the same moment in every view.
    const outline = (frames) => frames.map((frame) => frame.facts.map(({ type }) => type).join());
    expect(outline(unspoiled)).toEqual(outline(full));
    expect(outline(spectated)).toEqual(outline(full));
    const known = unspoiled
      .slice(0, -1)
      .flatMap(({ state }) => state.players.filter(({ alive }) => alive));
    expect(new Set(known.map(({ identity }) => identity))).toEqual(new Set(["lord", null]));

    for (const { seat, hp, alive } of record.state.players) {
      expect(levelsOf(full, seat).at(-1)).toMatchObject({ hp: alive ? hp : 0, alive });
    }
  },
);

test("a tap on the chart means the nearest change of HP, if there is one within reach", () => {
  const levels = [0, 40, 50].map((index) => ({ index }));
  expect([43, 47, 20.4, 60].map((tapped) => frameNear(levels, tapped, 5))).toEqual([
    40, 50, 20, 60,
  ]);
});

test.each([
  ["张", ["zhang-liao", "zhang-fei", "custom:张角", "custom:张"]],
  ["LU BU", ["lu-bu"]],
  ["关羽", ["guan-yu"]],
  ["张角", ["custom:张角"]],
  [" SP  赵云 ", ["custom:SP 赵云"]],
])("the search for the general %s", (typed, found) => {
  expect(searchGenerals(offeredGenerals(false, ["张角"]), typed)).toEqual(found);
});

test.each([
  ["徐盛", "custom:徐盛"],
  ["界徐盛", "custom:界徐盛"],
  ["关羽", "guan-yu"],
  ["诸葛", "zhuge-liang"],
  ["张", undefined],
])("after 界徐盛 and 界关羽 were used, %s and Enter choose %s", (typed, meant) => {
  const found = searchGenerals(offeredGenerals(false, ["界徐盛", "界关羽"]), typed);
  expect(generalMeant(found, typed)).toBe(meant);
});
