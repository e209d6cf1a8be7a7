import { useEffect, useState, useSyncExternalStore } from "react";
import type { Language } from "../../../services/engine/wording.ts";
import { currentLanguage, onLanguageChange } from "./language.ts";
import { loadMessages, type SharedMessages } from "./messages.ts";

interface Spoken {
  readonly language: Language;
  readonly messages: SharedMessages;
}

/** Null until the first words have come. A new language takes over once its words have. */
export function useSpoken(): Spoken | null {
  const language = useSyncExternalStore(onLanguageChange, currentLanguage, () => null);
  const [spoken, setSpoken] = useState<Spoken | null>(null);

  useEffect(() => {
    if (!language) return;
    loadMessages(language).then(
      (messages) => language === currentLanguage() && setSpoken({ language, messages }),
      // With no connection, a judge keeps the words that are already there.
      (error: unknown) =>
        setSpoken((earlier) => {
          if (!earlier) throw error;
          return earlier;
        }),
    );
  }, [language]);

  return spoken;
}
