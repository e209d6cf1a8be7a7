import { describe, expect, test } from "vitest";
import {
  eventCapacity,
  eventLimit,
  mostEvents,
} from "../../../services/engine/history/capacity.ts";
import { applyEvent } from "../../../services/engine/history/record.ts";
import { stopOf } from "../../../services/engine/history/status.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { Log, logOf } from "../../games/werewolf/support/log.ts";
import { standard, table } from "../../games/werewolf/support/match.ts";

const running = logOf(table(standard)).send({ type: "nightfall" });
const settings = { judged: true, timed: false, clocks: {}, pauses: true, standIns: false };
const live = running.send({ type: "go-live", settings, bots: [] });
const classify = (kind: string) => ({ type: "classify", kind });
const call = { type: "call-result", winner: "good", reason: { text: "Time is up" } };
const undo = { type: "undo" };
const stop = ({ record }: Log) => stopOf(werewolf, record);

test("a broken-off match cannot go on, whatever its kind becomes", () => {
  const broken = live.send({ type: "break-off" });
  const again = broken.send(classify("void")).send(classify("official"));
  for (const log of [broken, again]) {
    expect(stop(log)).toBe("broken-off");
    expect([log.refusalOf(call), log.refusalOf(undo)]).toEqual(["broken-off", "broken-off"]);
  }
  expect(again.record.restored).toBe(false);
});

test("a voided match goes on only once restored, and is marked for good", () => {
  const voided = running.send(classify("void"));
  expect([stop(voided), voided.refusalOf(call)]).toEqual(["void", "voided"]);
  const restored = voided.send(classify("friendly"));
  expect(stop(restored)).toBeNull();
  expect(restored.send(call).send(classify("official")).record.restored).toBe(true);
});

test("voiding a finished match takes neither its result nor leaves a mark", () => {
  const voided = running.send(call).send(classify("void"));
  expect(stop(voided)).toBeNull();
  expect(voided.send(classify("official")).record.restored).toBe(false);
});

test("voiding a live match breaks it off", () => {
  const voided = live.send(classify("void"));
  expect(voided.record.live).toBeNull();
  expect(stop(voided.send(classify("official")))).toBe("broken-off");
});

test("a match that 0.1.0 let go on after its break-off is still running", () => {
  const step = running.send({ type: "pass" }).events.at(-1);
  const playedOn = applyEvent(werewolf, live.send({ type: "break-off" }).record, step);
  expect(stopOf(werewolf, playedOn)).toBeNull();
});

describe("a full log", () => {
  const filled = (log: Log, length: number) => new Log({ ...log.record, length }, log.events);
  const pastReserve = eventLimit + eventCapacity.reserve;

  test("takes no more play", () => {
    const dealt = logOf(table(standard));
    expect(filled(dealt, eventLimit - 1).refusalOf({ type: "nightfall" })).toBeNull();
    expect(filled(dealt, eventLimit).refusalOf({ type: "nightfall" })).toBe("log-full");
  });

  test("lets a wrong result be undone and called again", () => {
    const mended = filled(running, eventLimit).send(call).send(undo);
    expect(mended.send({ ...call, winner: "wolves" }).state.ending.winner).toBe("wolves");
  });

  test("takes an ending even past its reserve, and then nothing", () => {
    expect(filled(live, pastReserve).refusalOf({ type: "break-off" })).toBeNull();
    const ended = filled(running, pastReserve).send(call).send(classify("void"));
    expect(ended.record.length).toBe(mostEvents);
    const refusals = [undo, classify("official"), classify("void")].map((it) =>
      ended.refusalOf(it),
    );
    expect(refusals).toEqual(["log-full", "log-full", "log-full"]);
  });
});
