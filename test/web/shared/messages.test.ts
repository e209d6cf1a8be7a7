import { readdirSync } from "node:fs";
import { createTranslator } from "next-intl";
import { expect, test } from "vitest";
import * as en from "../../../web/shared/messages/en/index.ts";
import * as zh from "../../../web/shared/messages/zh/index.ts";

function entries(messages, prefix = "") {
  return Object.entries(messages).flatMap(([key, value]) => {
    return typeof value === "string" ? [[prefix + key, value]] : entries(value, `${prefix}${key}.`);
  });
}

const keys = (messages) => entries(messages).map(([key]) => key);

test("both languages have the same keys", () => {
  expect(keys(en).sort()).toEqual(keys(zh).sort());
});

test.each([
  ["zh", zh],
  ["en", en],
])("every %s file is in its index", (language, messages) => {
  const files = readdirSync(new URL(`../../../web/shared/messages/${language}`, import.meta.url));
  const features = files.filter((file) => file.endsWith(".json"));
  expect(Object.keys(messages)).toHaveLength(features.length);
});

test.each([
  ["zh", zh],
  ["en", en],
])("every %s message is well formed", (locale, messages) => {
  const malformed = [];
  const onError = (error) => error.code === "INVALID_MESSAGE" && malformed.push(error.message);
  const t = createTranslator({ locale, messages: { ...messages }, onError });
  for (const key of keys(messages)) t(key, {});
  expect(malformed).toEqual([]);
});
