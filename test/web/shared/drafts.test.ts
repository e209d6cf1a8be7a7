import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  type DraftKey,
  forgetDrafts,
  readDraft,
  writeDraft,
} from "../../../web/shared/forms/drafts.ts";

/** Like a browser's storage, it has its entries as its own keys. */
function emptyStorage(): Record<string, string> {
  const entries: Record<string, string> = {};
  return Object.setPrototypeOf(entries, {
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(entries, { [key]: value }),
    removeItem: (key: string) => delete entries[key],
  });
}

let device = emptyStorage();
let tab = emptyStorage();
const key: DraftKey = { name: "moon/comment", scope: "device", account: "ann" };

beforeEach(() => {
  device = emptyStorage();
  tab = emptyStorage();
  vi.stubGlobal("localStorage", device);
  vi.stubGlobal("sessionStorage", tab);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a draft comes back only to the account that left it", () => {
  writeDraft(key, "", "3号是狼");
  expect(readDraft(key, "")).toBe("3号是狼");
  expect(readDraft({ ...key, account: "bob" }, "")).toBe("");
  expect(readDraft({ ...key, account: null }, "")).toBe("");
});

test("a draft does not cover what has been saved since", () => {
  writeDraft(key, "first", "first, edited");
  expect(readDraft(key, "second")).toBe("second");
});

test("a form put back as it was leaves nothing", () => {
  writeDraft(key, "", "typed");
  writeDraft(key, "", "");
  expect(Object.keys(device)).toEqual([]);
});

test("a week-old draft is not offered, and goes with the next write", () => {
  vi.useFakeTimers({ now: new Date("2026-03-01T20:00Z") });
  writeDraft(key, "", "old");
  vi.setSystemTime(new Date("2026-03-08T19:00Z"));
  expect(readDraft(key, "")).toBe("old");
  vi.setSystemTime(new Date("2026-03-08T21:00Z"));
  expect(readDraft(key, "")).toBe("");
  writeDraft({ ...key, name: "moon/season" }, "", "new");
  expect(Object.keys(device)).toEqual(["fupan.draft/moon/season"]);
});

test("forgetting takes a form's parts in both scopes, and nothing else", () => {
  device["fupan.theme"] = "dark";
  for (const name of ["moon/paper", "moon/papers"]) writeDraft({ ...key, name }, 0, 1);
  writeDraft({ ...key, name: "moon/paper/roles", scope: "tab" }, 0, 1);
  expect(Object.keys(tab)).toEqual(["fupan.draft/moon/paper/roles"]);
  forgetDrafts("moon/paper");
  expect(Object.keys({ ...device, ...tab })).toEqual(["fupan.theme", "fupan.draft/moon/papers"]);
  forgetDrafts();
  expect(Object.keys(device)).toEqual(["fupan.theme"]);
});

test("a spoilt entry or blocked storage gives the empty form", () => {
  for (const spoilt of ["{", "null", "7"]) {
    device["fupan.draft/moon/comment"] = spoilt;
    expect(readDraft(key, "")).toBe("");
  }
  vi.stubGlobal("localStorage", undefined);
  writeDraft(key, "", "typed");
  expect(readDraft(key, "")).toBe("");
});
