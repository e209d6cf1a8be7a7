import { readdirSync } from "node:fs";
import { createTranslator } from "next-intl";
import { describe, expect, test } from "vitest";
import { languages } from "../../../services/engine/wording.ts";
import { pageGames } from "../../../web/games/index.ts";
import { loadMessages, mergeMessages } from "../../../web/shared/i18n/messages.ts";

function entries(messages, prefix = "") {
  return Object.entries(messages).flatMap(([key, value]) => {
    return typeof value === "string" ? [[prefix + key, value]] : entries(value, `${prefix}${key}.`);
  });
}

const keys = (messages) => entries(messages).map(([key]) => key);

const shared = { folder: "shared", load: loadMessages };
const ofGames = pageGames.map(({ id, messages }) => {
  return { folder: `games/${id}`, load: (language) => messages[language].load() };
});

describe.each([shared, ...ofGames])("the messages of $folder", ({ folder, load }) => {
  test("have the same keys in both languages", async () => {
    expect(keys(await load("en")).sort()).toEqual(keys(await load("zh")).sort());
  });

  test.each(languages)("have every %s file in its index", async (language) => {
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
