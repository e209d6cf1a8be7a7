import { expect, test } from "vitest";
import { foldRecord } from "../../../services/engine/history/record.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { logOf } from "../../games/werewolf/support/log.ts";
import { standard, table } from "../../games/werewolf/support/match.ts";
import { randomMatch } from "../../games/werewolf/support/random-match.ts";

const undo = { type: "undo" };

test("undo goes back through every state that a match was in, and keeps every event", () => {
  for (let seed = 0; seed < 10; seed++) {
    const played = logOf(randomMatch(seed));
    let log = played;
    for (let length = played.events.length - 1; length >= 1; length--) {
      log = log.send(undo);
      expect(log.state).toEqual(foldRecord(werewolf, played.events.slice(0, length)).state);
    }
    expect(log.refusalOf(undo)).toBe("nothing-to-undo");
    expect(log.events.slice(0, played.events.length)).toEqual(played.events);
  }
});

test("undo passes over notes and changes of title or kind", () => {
  const log = logOf(table(standard).night({ kill: 5 }));
  const noted = log
    .send({ type: "annotate", step: log.step("act"), note: { text: "a slow knife" } })
    .send({ type: "classify", kind: "friendly" })
    .send(undo);
  expect(noted.state.stage.name).toBe("daybreak");
  expect(noted.record).toMatchObject({ kind: "friendly", notes: [{ step: log.step("act") }] });
});

test("an answer to a prompt that has gone is refused, even if an undo brought its state back", () => {
  const log = logOf(table(standard).night({}, "werewolf"));
  const prompt = log.record.promptId;
  const knife = { type: "act", skill: "knife", target: 5 };
  expect(log.refusalOf(knife, { prompt })).toBeNull();
  expect(log.send(knife).send(undo).refusalOf(knife, { prompt })).toBe("stale-prompt");
});
