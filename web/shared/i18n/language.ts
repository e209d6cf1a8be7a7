import { type Language, languages } from "../../../services/engine/wording.ts";
import { readStored, writeStored } from "../storage.ts";

const listeners = new Set<() => void>();
let current: Language | undefined;

/** The first of these language tags that we speak, or else Chinese. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const spoken = languages.find((language) => tag.toLowerCase().split("-")[0] === language);
    if (spoken) return spoken;
  }
  return "zh";
}

export function currentLanguage(): Language {
  current ??= pickLanguage([readStored("language") ?? "", ...navigator.languages]);
  return current;
}

export function chooseLanguage(language: Language): void {
  current = language;
  writeStored("language", language);
  for (const listener of listeners) listener();
}

export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
