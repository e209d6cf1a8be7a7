import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText } from "../../services/exchange/file/decode.ts";

const table = (names: string) =>
  `played_on,player_name,role,result\n2026-03-06,${names},seer,win\n`;

test.each([
  ["gb18030", table("张")],
  ["gb18030", table("米粒")],
  ["gb18030", table("鄭")],
  ["gb18030", table("儿玥")],
  ["gb18030", table("張雅婷 陳志明")],
  ["big5", table("陳志明 林小華")],
  ["big5", "玩家,角色,result\nAnn,seer,win\n"],
  ["windows-1252", table("Renée")],
  ["windows-1252", table("Renée O’Neil")],
  ["windows-1252", table("João Conceição")],
])("%s is read, however few of its characters there are: %j", (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding))).toEqual({ text, encoding });
});

test.each(["utf-8", "utf-16le", "utf-16be"])("%s is certain, whatever was chosen", (encoding) => {
  const text = "选手,身份,结果\n米粒🐺,狼人,胜\n";
  for (const addBOM of [true, false]) {
    const bytes = iconv.encode(text, encoding, { addBOM });
    expect(decodeText(bytes, "big5")).toEqual({ text, encoding: null });
  }
});

test("a stray NUL does not make a file UTF-16", () => {
  const text = table("Ann") + table("米粒\0");
  expect(decodeText(Buffer.from(text)).text).toBe(text);
});

test("UTF-16 is known by its mark, however long its first line", () => {
  const text = "狼".repeat(100);
  expect(decodeText(iconv.encode(text, "utf-16le", { addBOM: true })).text).toBe(text);
});
