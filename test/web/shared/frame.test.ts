import { expect, test } from "vitest";
import { z } from "zod";
import { parseAddress } from "../../../web/shared/address/address.ts";
import { withQuery } from "../../../web/shared/address/query.ts";
import { randomUuid } from "../../../web/shared/api/uuid.ts";
import { pickLanguage } from "../../../web/shared/i18n/language.ts";

test("the language is the browser's first that we speak, or else Chinese", () => {
  expect(pickLanguage(["fr", "en-GB", "zh"])).toBe("en");
  expect(pickLanguage(["zh-TW", "en"])).toBe("zh");
  expect(pickLanguage(["ja"])).toBe("zh");
});

test("the address names the club, and a match or a player", () => {
  expect(parseAddress("/c/moon/matches/7/judge")).toMatchObject({ match: "7", view: "judge" });
  expect(parseAddress("/c/moon/players/9")).toMatchObject({ club: "moon", match: "", player: "9" });
  expect(parseAddress("/account/moon").club).toBe("");
});

test("a query keeps other parameters and drops empty ones", () => {
  expect(withQuery("/c/moon?key=k&page=2", { page: "", search: "a&b" })).toBe(
    "/c/moon?key=k&search=a%26b",
  );
});

test("random ids are distinct version 4 UUIDs", () => {
  const ids = Array.from({ length: 200 }, randomUuid);
  expect(ids.filter((id) => !z.uuidv4().safeParse(id).success)).toEqual([]);
  expect(new Set(ids).size).toBe(200);
});
