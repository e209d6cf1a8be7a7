import { createHook } from "node:async_hooks";
import { expect, onTestFinished, test } from "vitest";
import { eventCapacity } from "../../services/engine/history/capacity.ts";
import { fileLimits } from "../../services/exchange/limits.ts";
import { spreadsheetLimits } from "../../services/exchange/spreadsheets/limits.ts";
import { readSpreadsheet } from "../../services/exchange/spreadsheets/read/read.ts";
import { pacedMap, sliceLimits } from "../../services/time-slices.ts";
import { faultOf, read, sheetOf } from "../games/werewolf/support/sheets.ts";
import { freshDatabase } from "../support/database.ts";
import { exampleTable } from "../support/spreadsheets.ts";
import { say } from "../support/spy-game.ts";
import { nodeOn } from "../support/storage.ts";

/** Reaching the real limits would take seconds. */
function withLimits<Limits extends object>(limits: Limits, others: Partial<Limits>) {
  const real = { ...limits };
  Object.assign(limits, others);
  onTestFinished(() => void Object.assign(limits, real));
}

/** How often the event loop came round meanwhile. */
async function turnsDuring(work: () => Promise<unknown>): Promise<number> {
  let turns = 0;
  const count = () => {
    turns++;
    next = setImmediate(count);
  };
  let next = setImmediate(count);
  await work().finally(() => clearImmediate(next));
  return turns;
}

const claim = { at: "day", type: "claim", claim: { kind: "side", seat: 1, target: 2 } };
const sheetWith = (claims: number, aside: object = claim) =>
  sheetOf([{ night: { kill: null }, asides: Array(claims).fill(aside) }]);

test.each([
  ["its pieces", { pieces: 10, milliseconds: Number.POSITIVE_INFINITY }, 5],
  ["its time", { pieces: 1_000, milliseconds: 0 }, 50],
])("a time slice ends with %s", async (_, limits, slices) => {
  withLimits(sliceLimits, limits);
  const turns = await turnsDuring(() => pacedMap(Array(50).keys(), String));
  expect(turns).toBe(slices + 2);
});

test("a file holds only so many steps, its notes among them", () => {
  expect(faultOf(sheetWith(fileLimits.events + 1))).toBe("rounds[0].asides too-big");
  const events = read(sheetWith(20)).events.length;
  withLimits(eventCapacity, { limit: events });
  expect(read(sheetWith(20)).events).toHaveLength(events);
  expect(faultOf(sheetWith(21))).toBe("rounds[0].asides[20] too-many-steps");
  expect(faultOf(sheetWith(11, { ...claim, note: "?" }))).toBe(
    "rounds[0].asides[10] too-many-steps",
  );
});

test.each(["matches", "players"] as const)("a table holds only so many %s", async (counted) => {
  const { entries, players } = await readSpreadsheet(exampleTable);
  const most = { matches: entries, players }[counted].length;
  withLimits(spreadsheetLimits, { [counted]: most });
  expect((await readSpreadsheet(exampleTable)).entries).toHaveLength(3);
  spreadsheetLimits[counted]--;
  const refusal = { code: `too-many-${counted}` };
  await expect(readSpreadsheet(exampleTable)).rejects.toMatchObject({ refusal });
});

test("more rows with one number than any match has seats are refused as such", async () => {
  const table = `选手,身份,结果\n${"甲,狼人,胜\n".repeat(spreadsheetLimits.rowsInMatch + 1)}`;
  const { entries } = await readSpreadsheet(Buffer.from(table));
  expect(entries).toMatchObject([{ match: null, remarks: [{ row: 2, code: "too-many-seats" }] }]);
});

test("empty cells are passed over, to the right of a row and below the last", async () => {
  const padded = exampleTable.toString().replace(/\r?\n/g, `${",".repeat(150)}\n`);
  const { entries } = await readSpreadsheet(
    Buffer.from(padded + ",,,\n".repeat(2 * spreadsheetLimits.rows)),
  );
  expect(entries.map(({ match }) => match?.seats.length)).toEqual([12, 12, 12]);
});

test("a match with many undos gives way while it is opened, and while it is read", async () => {
  const { db, close } = await freshDatabase();
  onTestFinished(close);
  const node = await nodeOn(db);
  const commands = Array(100)
    .fill([say("a"), { type: "undo" }])
    .flat();
  const id = await node.open(...commands);
  // Each wait for the database lets the loop come round any number of times, so those are not counted.
  const pauses = async (work: () => Promise<unknown>) => {
    let count = 0;
    const hook = createHook({ init: (_, type) => void (type === "Immediate" && count++) }).enable();
    await work().finally(() => hook.disable());
    return count;
  };
  withLimits(sliceLimits, { pieces: 1 });
  const other = await nodeOn(db);
  expect(await pauses(() => other.read(id))).toBeGreaterThanOrEqual(10);
  expect(await pauses(() => node.open(...commands))).toBeGreaterThan(200);
});
