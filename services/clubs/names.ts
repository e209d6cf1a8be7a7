import { z } from "zod";
import { refusal } from "../engine/refusal.ts";
import { textLimits } from "../engine/text.ts";
import { wordsSchema } from "../engine/text-schema.ts";
import { refusedAs } from "../errors/schema-fault.ts";

/** A name as it is compared: "Ａlice " and "alice" are one person, as are "STRASSE" and "Straße". */
export function foldName(name: string): string {
  const visible = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // JavaScript has no case folding. Passing through both cases gives it, but for the final sigma.
  const caseless = visible.toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ");
  return caseless.normalize("NFKC").replace(/\s+/g, " ").trim();
}

const pinyin = new Intl.Collator("zh", { numeric: true });

/** Chinese names go by pinyin. */
export function byName(one: { readonly name: string }, other: { readonly name: string }): number {
  return pinyin.compare(one.name, other.name);
}

const badName = refusal(
  "bad-name",
  "A name must be visible, and on one line.",
  "名字不能是空白，也不能换行。",
);

/** The name of a player, an account, a club or a token. */
export const nameSchema = wordsSchema(textLimits.name).refine(
  (name) => foldName(name) !== "" && !/\p{Control}/u.test(name),
  refusedAs(badName),
);

const badUsername = refusal(
  "bad-username",
  "A username has 2 to 40 letters, digits or . _ - @, and no spaces.",
  "用户名为 2 到 40 个汉字、字母、数字或 . _ - @，不能有空格。",
);

export const usernameSchema = z
  .string()
  .max(200)
  .refine((name) => /^[\p{L}\p{M}\p{N}._@-]{2,40}$/u.test(foldName(name)), refusedAs(badUsername))
  .describe("2 to 40 letters of any script, digits or . _ - @. Case does not matter.");

const badSlug = refusal(
  "bad-slug",
  "A club's address has 2 to 40 lower-case letters, digits or inner hyphens.",
  "俱乐部地址为 2 到 40 个小写字母、数字或连字符，首尾不能是连字符。",
);

export function isSlug(slug: string): boolean {
  return /^[a-z0-9][a-z0-9-]{0,38}[a-z0-9]$/.test(slug);
}

export const slugSchema = z
  .string()
  .max(200)
  .refine(isSlug, refusedAs(badSlug))
  .describe("2 to 40 lower-case letters, digits or inner hyphens.");
