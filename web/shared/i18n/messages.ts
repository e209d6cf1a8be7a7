import { useLocale, useMessages } from "next-intl";
import { useEffect, useMemo } from "react";
import type { Language } from "../../../services/engine/wording.ts";
import { type Lazy, useAllLazy } from "../ui/lazy.ts";
import { type MessagesOf, messageSets } from "./message-sets.ts";

/** Words that only some pages need, such as one game's. */
export type ExtraMessages<Words = object> = Readonly<Record<Language, Lazy<Words>>>;

/** One entry for each component on the page that has some. */
const inUse = new Set<{ extras: readonly ExtraMessages[] }>();

/**
 * A page fetches the words of one language only. The extra ones in use come with the common ones,
 * so that the whole page changes its language at once or not at all.
 */
export async function loadMessages(language: Language): Promise<MessagesOf<"common">> {
  const extras = [...inUse].flatMap((entry) => entry.extras).map((each) => each[language].load());
  const [words] = await Promise.all([messageSets.common[language].load(), ...extras]);
  return { ...words };
}

/** A group of messages that both have keeps the keys of both. */
export function mergeMessages<Base extends object, Extra extends object>(
  base: Base,
  extra: Extra,
): Base & Extra {
  const groups = Object.entries(extra)
    .filter(([key, words]) => key in base && typeof words === "object")
    .map(([key, words]) => [key, mergeMessages(Object(Reflect.get(base, key)), words)]);
  return { ...base, ...extra, ...Object.fromEntries(groups) };
}

type Messages = ReturnType<typeof useMessages>;

/** The page's messages with these among them, or undefined until they have come. Keep the list. */
export function useExtraMessages(extras: readonly ExtraMessages[]): Messages | undefined {
  const base = useMessages();
  const language = useLocale();
  const come = useAllLazy(extras.map((each) => each[language])) !== undefined;

  useEffect(() => {
    const entry = { extras };
    inUse.add(entry);
    return () => void inUse.delete(entry);
  }, [extras]);

  return useMemo(() => {
    if (!come) return undefined;
    const words = extras.map((each) => each[language].value ?? {});
    return words.reduce<Messages>(mergeMessages, base);
  }, [base, come, extras, language]);
}
