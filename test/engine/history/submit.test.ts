import { expect, test } from "vitest";
import { Log, logOf } from "../../games/werewolf/support/log.ts";
import { standard, table } from "../../games/werewolf/support/match.ts";

const log = logOf(table(standard), [
  { seat: 1, player: "a" },
  { seat: 2, player: "b" },
]);
const reseat = (...pairs) => {
  return { type: "reseat", players: pairs.map(([seat, player]) => ({ seat, player })) };
};

test("a match is opened once, before all else", () => {
  expect(new Log().refusalOf({ type: "deal" })).toBe("not-open");
  expect(log.refusalOf(log.events[0].command)).toBe("already-open");
});

test("players are exchanged, replaced or unnamed with no step lost", () => {
  const { record } = log.send(reseat([1, "b"], [2, null], [3, "a"]));
  expect(record.players).toEqual([
    { seat: 1, player: "b" },
    { seat: 3, player: "a" },
  ]);
  expect(record.steps).toBe(log.record.steps);
});

test("a player has one seat, and it is at the table", () => {
  expect(log.refusalOf(reseat([3, "a"]))).toBe("player-seated-twice");
  expect(log.refusalOf(reseat([13, "c"]))).toBe("no-such-seat");
  expect(log.refusalOf(reseat([3, "c"], [3, "d"]))).toBe("seat-listed-twice");
});

test("whoever takes over is the judge from then on", () => {
  expect(log.send({ type: "take-over" }, { account: "relief" }).record.judge).toEqual({
    account: "relief",
  });
});

test("a step has one note, which can be changed or removed", () => {
  const annotate = (note) => ({ type: "annotate", step: log.step("assign"), note });
  const noted = log.send(annotate({ text: "one" })).send(annotate({ text: "two" }));
  expect(noted.record.notes.map(({ note }) => note)).toEqual([{ text: "two" }]);
  expect(noted.send(annotate(null)).record.notes).toEqual([]);
});
