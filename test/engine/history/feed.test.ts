import { expect, test } from "vitest";
import { applyFeedItem, viewSteps } from "../../../services/engine/history/feed.ts";
import { swapRoles } from "../../../services/games/werewolf/rules/corrections.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { type Log, logOf } from "../../games/werewolf/support/log.ts";
import { standard, table } from "../../games/werewolf/support/match.ts";
import { randomMatch } from "../../games/werewolf/support/random-match.ts";
import { foldFeed } from "../../support/feed.ts";

const undo = { type: "undo" };
const items = (log: Log, viewer) => foldFeed(werewolf, log.events, viewer).items;

test("only those who saw a step see it taken back", () => {
  const awake = logOf(table(standard).night({}, "seer"));
  const undone = awake.send({ type: "act", skill: "check", target: 1 }).send(undo);
  expect(items(undone, "spectator")).toEqual(items(awake, "spectator"));
  expect(items(undone, 1)).toEqual(items(awake, 1));
  expect(items(undone, 9).at(-1)).toMatchObject({ retracts: 1, sights: [] });
});

test("a spectator is not told that two cards were exchanged", () => {
  const log = logOf(table(standard).night({ kill: 5, check: 1 }).elect(9));
  const edits = swapRoles(log.record.steps, 1, 6);
  const mended = log.send({ type: "correct", edits, dropping: 0 });
  expect(items(mended, "spectator")).toEqual(items(log, "spectator"));
  expect(items(mended, 9)).not.toEqual(items(log, 9));
});

test("items are numbered without gaps, and add up to what the viewer may know now", () => {
  for (let seed = 0; seed < 15; seed++) {
    const played = logOf(randomMatch(seed)).send(undo).send(undo);
    const edits = swapRoles(played.record.steps, 1, 6);
    const log = edits.length ? played.send({ type: "correct", edits, dropping: 5_000 }) : played;
    for (const viewer of ["spectator", 1, 2] as const) {
      const sent = items(log, viewer);
      expect(sent.map(({ n }) => n)).toEqual(sent.map((_, index) => index + 1));
      const due = viewSteps(werewolf, log.record.steps, viewer).filter((sight) => sight.length);
      expect(sent.reduce(applyFeedItem, [])).toEqual(due);
    }
  }
});
