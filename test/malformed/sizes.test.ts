import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { type ClientRequest, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fileLimits } from "../../services/exchange/limits.ts";
import { spreadsheetLimits } from "../../services/exchange/spreadsheets/limits.ts";
import { uploadLimits } from "../../services/server/uploads.ts";
import { fanLangFile } from "../games/werewolf/support/fanlang.ts";
import { sheetOf } from "../games/werewolf/support/sheets.ts";
import { testApp } from "../support/app.ts";
import { fupan } from "../support/cli.ts";
import { listening } from "../support/sockets.ts";
import { workbookOf } from "../support/spreadsheets.ts";

const many = (count: number, item: unknown) => Array.from({ length: count }, () => item);
const keys = (count: number, value) => Object.fromEntries(many(count, 0).map((_, n) => [n, value]));
const faulty = { type: "put-out", seats: many(18, 0) };
const step = { type: "gather", answers: many(10, {}) };
const sanguosha = { format: "fupan-sheet/1", game: "sanguosha", seats: [] };

/** Each with the code of its refusal. */
const files = {
  "bytes.json": [" ".repeat(fileLimits.bytes + 1), "too-large"],
  "depth.json": ["[".repeat(fileLimits.bytes), "too-deep"],
  "values.json": [`[${"{},".repeat(fileLimits.bytes / 3 - 1)}0]`, "too-many-values"],
  "keys.json": [sheetOf([{ night: {}, shots: keys(2_000, 0) }]), "too-many-fields"],
  "asides.json": [
    sheetOf([{ night: {}, asides: many(fileLimits.events, faulty) }]),
    "missing-field",
  ],
  "steps.json": [{ ...sanguosha, steps: many(fileLimits.events, step) }, "too-small"],
  "deaths.json": [fanLangFile({ "Day 1 Night": { "Death Message": many(90_000, 0) } }), "too-big"],
  "bytes.csv": [" ".repeat(spreadsheetLimits.bytes + 1), "too-large"],
  "row.csv": [`选手,身份,结果\n${"x".repeat(2 ** 21)}`, "bad-csv"],
  "empty.csv": [`选手,身份,结果${"\n".repeat(2 ** 21)}`, "no-rows"],
  "sheets.xlsx": [workbookOf(keys(spreadsheetLimits.parts + 1, "")), "too-many-sheets"],
  "depth.xlsx": [workbookOf({ 成绩: "<row>".repeat(2 ** 18) }), "damaged-workbook"],
  "inflated.xlsx": [workbookOf({ 成绩: " ".repeat(spreadsheetLimits.unpackedBytes) }), "too-large"],
};

test("a file past a limit is refused in a heap of 128 MB", async () => {
  const folder = await mkdtemp(join(tmpdir(), "fupan-sizes-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, [content]] of Object.entries(files)) {
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    await writeFile(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  const paths = Object.keys(files).map((name) => join(folder, name));
  const capped = { NODE_OPTIONS: "--max-old-space-size=128" };
  const { code, stdout, stderr } = await fupan(["check", "--json", ...paths], capped);
  expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
  const codes = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).error.code);
  expect(codes).toEqual(Object.values(files).map(([, refusal]) => refusal));
});

test("an account's files wait only up to a limit, and one that is given up frees its room", async () => {
  const { app, close, owner, judge } = await testApp();
  onTestFinished(close);
  const url = `http://${await listening(app)}/api/clubs/moon/tables/preview`;
  const headers = {
    ...judge.headers,
    "content-type": "text/csv",
    "content-length": spreadsheetLimits.bytes,
  };
  const stalled: ClientRequest[] = [];
  // One that arrives during the small request below is refused, and has to come again.
  const stall = (place: number) => {
    stalled[place] = request(url, { method: "POST", headers }).on("error", () => {});
    stalled[place].on("response", (refusal) => refusal.destroy() && stall(place)).write("选手");
  };
  for (let place = 0; place < uploadLimits.ofAccount / spreadsheetLimits.bytes; place++)
    stall(place);
  const codeFor = (caller) => async () =>
    (await caller.post("/tables/preview", {})).json().error.code;

  await expect.poll(codeFor(judge)).toBe("imports-busy");
  expect(await codeFor(owner)()).toBe("no-heads");
  stalled[0].destroy();
  await expect.poll(codeFor(judge)).toBe("no-heads");
  for (const upload of stalled) upload.destroy();
});
