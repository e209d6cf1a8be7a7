import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Rejection } from "../../services/errors/rejection.ts";
import { fingerprintOf } from "../../services/exchange/duplicates.ts";
import { formatOf } from "../../services/exchange/match-format.ts";
import { readMatchFile } from "../../services/exchange/read.ts";
import { readSpreadsheet } from "../../services/exchange/spreadsheets/read/read.ts";
import { matchFiles, tableFiles, workbook } from "./files.ts";
import { damaged, effort, seed, timeout } from "./mutants.ts";

async function outcomesOf(
  files: fc.Arbitrary<Buffer>,
  runs: number,
  read: (file: Buffer) => unknown,
) {
  const outcomes = new Set<string>();
  const survives = fc.asyncProperty(files, async (file) => {
    try {
      await read(file);
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      const { en, zh } = error.refusal.message;
      // What the file itself says may be quoted.
      expect(`${en} ${zh}`).not.toMatch(/undefined|\[object|native code/);
      outcomes.add(error.refusal.code);
    }
  });
  await fc.assert(survives, { seed, numRuns: runs * effort, endOnFailure: true });
  return [...outcomes];
}

function readAndTell(file: Buffer) {
  const reading = readMatchFile(file, "");
  const format = formatOf(reading);
  format.outcome(reading, "judge", "en");
  format.story(reading, "judge", "zh");
  if (!reading.imagined) fingerprintOf(reading);
}

test.each(Object.keys(matchFiles))("a spoilt %s is read or refused", { timeout }, async (name) => {
  const outcomes = await outcomesOf(matchFiles[name], 100, readAndTell);
  // Or else the files would all be stopped at the door.
  expect(outcomes).toEqual(expect.arrayContaining(["read", "bad-json", "wrong-type"]));
});

test.each(Object.keys(tableFiles))(
  "a spoilt %s table is read or refused",
  { timeout },
  async (name) => {
    expect(await outcomesOf(tableFiles[name], 30, readSpreadsheet)).toContain("read");
  },
);

test("so is a workbook with damaged XML", { timeout }, async () => {
  const parts = unzipSync(workbook);
  const files = fc.oneof(
    ...Object.entries(parts).map(([path, xml]) => {
      const spoilt = damaged(Buffer.from(xml));
      return spoilt.map((bytes) => Buffer.from(zipSync({ ...parts, [path]: bytes }, { level: 0 })));
    }),
  );
  expect(await outcomesOf(files, 40, readSpreadsheet)).toContain("damaged-workbook");
});
