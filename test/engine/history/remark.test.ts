import { expect, test } from "vitest";
import { applyFeedItem } from "../../../services/engine/history/feed.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { logOf } from "../../games/werewolf/support/log.ts";
import { reason, standard, table } from "../../games/werewolf/support/match.ts";
import { foldFeed } from "../../support/feed.ts";

const running = table(standard).night({ kill: 5 }).elect(9).exile(1).night({ kill: 6 }).exile(2);
const log = logOf(running.do({ type: "call-result", winner: "good", reason }));
const claim = (seat = 1) => ({ type: "claim", claim: { kind: "role", seat, role: "seer" } });
const add = (before: string, command: object = claim()) => ({
  type: "add-remark",
  before,
  command,
});
const added = log.send(add(log.step("vote")), { account: "coach" });

test("a claim added afterwards counts on its own day, and leaves every other step as it was", () => {
  expect(added.state.claims).toEqual([{ kind: "role", seat: 1, role: "seer", round: 1 }]);
  const others = added.record.steps.filter(({ command }) => command.type !== "claim");
  expect(others).toEqual(log.record.steps);
  const seen = foldFeed(werewolf, added.events, "spectator").items.reduce(applyFeedItem, []).flat();
  const types = seen.map(({ type }) => type).filter((type) => ["claimed", "voted"].includes(type));
  expect(types).toEqual(["claimed", "voted", "voted"]);
});

test("it can be removed, and either can be undone", () => {
  const removed = added.send({ type: "remove-remark", step: added.step("claim") });
  expect(removed.record.steps).toEqual(log.record.steps);
  expect(removed.send({ type: "undo" }).record.steps).toEqual(added.record.steps);
  expect(added.send({ type: "undo" }).state).toEqual(log.state);
});

test("it must be something that could have been said at that moment", () => {
  expect(log.refusalOf(add(log.step("act")))).toBe("not-now");
  expect(log.refusalOf(add(log.step("vote", 1), claim(1)))).not.toBeNull();
  expect(log.refusalOf(add(log.step("vote", 1), claim(2)))).toBeNull();
  expect(log.refusalOf(add("nowhere"))).toBe("no-such-step");
});

test("it is no way round a correction, and waits for the end", () => {
  expect(log.refusalOf(add(log.step("vote"), { type: "explode", seat: 1 }))).toBe("not-a-remark");
  expect(log.refusalOf({ type: "remove-remark", step: log.step("vote") })).toBe("not-a-remark");
  expect(logOf(running).refusalOf(add(log.step("vote")))).toBe("not-over");
});
