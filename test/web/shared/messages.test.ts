import { readdirSync } from "node:fs";
import { createTranslator } from "next-intl";
import { describe, expect, test } from "vitest";
import { languages } from "../../../services/engine/wording.ts";
import { pageGames } from "../../../web/games/index.ts";
import { messageSets } from "../../../web/shared/i18n/message-sets.ts";
import { mergeMessages } from "../../../web/shared/i18n/messages.ts";
import { needsOf } from "./message-needs.ts";

function entries(messages, prefix = "") {
  return Object.entries(messages).flatMap(([key, value]) => {
    return typeof value === "string" ? [[prefix + key, value]] : entries(value, `${prefix}${key}.`);
  });
}

const keys = (messages) => entries(messages).map(([key]) => key);

async function loadEverySet(language) {
  const sets = await Promise.all(Object.values(messageSets).map((set) => set[language].load()));
  return Object.assign({}, ...sets);
}

const shared = { folder: "shared", load: loadEverySet };
const ofGames = pageGames.map(({ id, messages }) => {
  return { folder: `games/${id}`, load: (language) => messages[language].load() };
});

describe.each([shared, ...ofGames])("the messages of $folder", ({ folder, load }) => {
  test("have the same keys in both languages", async () => {
    expect(keys(await load("en")).sort()).toEqual(keys(await load("zh")).sort());
  });

  test.each(languages)("have every %s file in an index", async (language) => {
    const url = new URL(`../../../web/${folder}/messages/${language}`, import.meta.url);
    const features = readdirSync(url).filter((file) => file.endsWith(".json"));
    expect(Object.keys(await load(language))).toHaveLength(features.length);
  });

  test.each(languages)("are well formed in %s", async (locale) => {
    const messages = { ...(await load(locale)) };
    const malformed = [];
    const onError = (error) => error.code === "INVALID_MESSAGE" && malformed.push(error.message);
    const t = createTranslator({ locale, messages, onError });
    for (const key of keys(messages)) t(key, {});
    expect(malformed).toEqual([]);
  });
});

test.each(ofGames)("$folder adds to the shared messages, and replaces none", async ({ load }) => {
  const [base, own] = [await shared.load("zh"), await load("zh")];
  expect(entries(mergeMessages(base, own)).sort()).toEqual(
    [...entries(base), ...entries(own)].sort(),
  );
});

describe("a page's messages", async () => {
  const setOfTopic = new Map();
  for (const [name, { zh }] of Object.entries(messageSets)) {
    for (const topic of Object.keys(await zh.load())) setOfTopic.set(topic, name);
  }
  const routes = readdirSync("web/app", { recursive: true }).filter((file) =>
    file.endsWith(".tsx"),
  );

  function lackedFrom(start: string): string[] {
    const lacked = needsOf(start).flatMap(({ topic, file, sets }) => {
      const set = setOfTopic.get(topic) ?? "common";
      return set === "common" || sets.includes(set) ? [] : `${start} needs "${set}" for ${file}`;
    });
    return [...new Set(lacked)];
  }

  test("hold every shared topic that it can come to show", () => {
    expect(routes.flatMap((route) => lackedFrom(`web/app/${route}`))).toEqual([]);
  });

  test("hold them in a published site too", () => {
    expect(lackedFrom("web/viewer/viewer.tsx")).toEqual([]);
  });

  test("are found to lack one that only a game's part uses, without its route", () => {
    expect(lackedFrom("web/features/replay/replay-page.tsx").join()).toContain(
      'needs "replay" for web/games/werewolf/replay/replay.tsx',
    );
  });
});
