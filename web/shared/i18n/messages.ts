import { useLocale, useMessages } from "next-intl";
import { useEffect, useMemo } from "react";
import type { Language } from "../../../services/engine/wording.ts";
import { type Lazy, useLazy } from "../ui/lazy.ts";

export type SharedMessages = typeof import("../messages/zh/index.ts");

/** Words that only some pages need, such as one game's. */
export type ExtraMessages<Words = object> = Readonly<Record<Language, Lazy<Words>>>;

/** One entry for each component on the page that has some. */
const inUse = new Set<{ extra: ExtraMessages }>();

/**
 * A page fetches the words of one language only: both would be a sixth of its script. The extra
 * ones in use come too, so that the whole page changes its language at once or not at all.
 */
export async function loadMessages(language: Language): Promise<SharedMessages> {
  const shared: Promise<SharedMessages> =
    language === "zh" ? import("../messages/zh/index.ts") : import("../messages/en/index.ts");
  const extras = [...inUse].map(({ extra }) => extra[language].load());
  const [words] = await Promise.all([shared, ...extras]);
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

/** The page's messages with these among them, or undefined until they have come. */
export function useExtraMessages(extra: ExtraMessages): ReturnType<typeof useMessages> | undefined {
  const base = useMessages();
  const words = useLazy(extra[useLocale()]);

  useEffect(() => {
    const entry = { extra };
    inUse.add(entry);
    return () => void inUse.delete(entry);
  }, [extra]);

  return useMemo(() => words && mergeMessages(base, words), [base, words]);
}
