import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { brokenLink, canonical, chainEntries } from "../../db/log/hash.ts";

const entry = (commandId: string) => ({
  commandId,
  actorId: "judge",
  at: "2026-03-06T19:00:00.000Z",
  command: { type: "vote", seat: 3 },
  facts: [{ type: "voted" }],
});
const log = chainEntries("m", ["a", "b", "c"].map(entry));

test("a value has one canonical form, which survives being stored as JSON", () => {
  const value = { b: [1, undefined, { 10: "狼", 9: null }], a: undefined, A: true };
  expect(canonical(value)).toBe('{"A":true,"b":[1,null,{"10":"狼","9":null}]}');
  expect(canonical(JSON.parse(JSON.stringify(value)))).toBe(canonical(value));
});

test("the bytes that version 1 hashes never change", () => {
  const bytes = `[1,"${log[0].hash}","m",2,"b","judge","2026-03-06T19:00:00.000Z",{"seat":3,"type":"vote"},[{"type":"voted"}]]`;
  expect(log[1].hash).toBe(createHash("sha256").update(bytes).digest("hex"));
  expect(brokenLink(log)).toBeNull();
});

test.each([
  { commandId: "x" },
  { actorId: "x" },
  { at: "2026-03-06T19:00:00.001Z" },
  { command: { type: "vote", seat: 4 } },
  { facts: [] },
  { version: 0 },
  { sequence: 5 },
])("a change to %j breaks the chain there", (change) => {
  expect(brokenLink(log.with(1, { ...log[1], ...change }))).toBe(2);
});

test("a row that is changed and sealed again breaks the chain at the next", () => {
  const forged = chainEntries("m", ["a", "x"].map(entry));
  expect(brokenLink([...forged, log[2]])).toBe(3);
});
