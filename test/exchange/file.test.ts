import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fingerprintOf } from "../../services/exchange/duplicates.ts";
import { fileLimits } from "../../services/exchange/limits.ts";
import { sheetJsonSchema } from "../../services/games/werewolf/formats/sheet/schema.ts";
import {
  exampleText,
  faultOf,
  read,
  rejectionOf,
  sheetOf,
} from "../games/werewolf/support/sheets.ts";

const utf16 = (text: string) => Buffer.from(text, "utf16le");

/** A sheet whose title is these bytes. */
function titled(hex: string) {
  const [before = "", after = ""] = JSON.stringify(sheetOf([], { title: "@" })).split("@");
  return Buffer.concat([Buffer.from(before), Buffer.from(hex, "hex"), Buffer.from(after)]);
}

const titleOf = (file: Buffer) => Object.values(read(file).texts)[0];

test.each([
  ["a byte order mark", Buffer.from(`\ufeff${exampleText}`)],
  ["CRLF", Buffer.from(exampleText.replaceAll("\n", "\r\n"))],
  ["UTF-16", utf16(`\ufeff${exampleText}`)],
  ["UTF-16 with no mark", utf16(exampleText)],
  ["big-endian UTF-16", utf16(`\ufeff${exampleText}`).swap16()],
  ["no spaces", Buffer.from(JSON.stringify(JSON.parse(exampleText)))],
])("a file with %s reads like a clean one", (_, file) => {
  expect(fingerprintOf(read(file))).toBe(fingerprintOf(read(exampleText)));
  expect(read(file).texts).toEqual(read(exampleText).texts);
});

test("GBK, Big5 and Windows-1252 are told apart", () => {
  expect(titleOf(titled("d6dccee5c0c7c8cbc9b1"))).toBe("周五狼人杀");
  expect(titleOf(titled("4dfc6c6c6572"))).toBe("Müller");
  expect(titleOf(titled("b667a4ada454a448b1fe"))).toBe("週五三人殺");
});

test.each([
  ['{\n  "a": 1\n  "b": 2\n}', "Line 3, column 3: a comma is missing."],
  ['{"a": 1，"b": 2}', "Line 1, column 8: “，” must be typed as its plain ASCII form."],
  ['{"a": [1, 2', "Line 1, column 12: the file breaks off."],
  ["{} {}", "Line 1, column 4: more follows the end of the match, and a file holds only one."],
  ['{"a": [1,\n]}', "Line 2, column 1: remove the comma before this ]."],
  ['{"a": seer}', "Line 1, column 7: “seer” is not valid JSON, where words go in double quotes."],
  [
    "seat,role {",
    "Line 1, column 1: this is no match sheet, which is a JSON file that starts with {.",
  ],
  ["```json\n{}\n```", "Line 1, column 1: remove the lines of ``` around the JSON."],
  [" \n", "The file is empty."],
])("a slip in the JSON is placed and named: %j", (text, message) => {
  expect(rejectionOf(text).message).toBe(message);
});

test("a voter who is written twice is refused, not counted once", () => {
  const twice = exampleText.replace('"1": 7, "2": 3', '"1": 7, "1": 3');
  expect(faultOf(twice)).toBe("rounds[0].day.ballots[0].1 repeated-key");
});

test("a file is bounded in size and depth, and must be text that holds a match", () => {
  expect(faultOf(Buffer.alloc(fileLimits.bytes + 1, " "))).toBe("too-large");
  expect(faultOf("[".repeat(100_000))).toBe("too-deep");
  expect(faultOf(Buffer.from("504b0304140000000800", "hex"))).toBe("not-text");
  expect(faultOf("[]")).toBe("unknown-format");
  expect(faultOf('{"__proto__": {}}')).toBe("__proto__ unknown-field");
  expect(faultOf(sheetOf([], { title: "a\0b" }))).toBe("title unstorable-text");
});

test("the published schema is the reader's own", () => {
  const published = readFileSync(new URL("../../docs/sheet.schema.json", import.meta.url), "utf8");
  expect(JSON.parse(published), "Run: npm run schema").toEqual(sheetJsonSchema());
});
