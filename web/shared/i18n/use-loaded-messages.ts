import { useEffect, useState, useSyncExternalStore } from "react";
import type { Language } from "../../../services/engine/wording.ts";
import { currentLanguage, onLanguageChange } from "./language.ts";
import { loadMessages, type SharedMessages } from "./messages.ts";

interface LoadedMessages {
  readonly language: Language;
  readonly messages: SharedMessages;
}

/** Null until the first words have come. A new language takes over once its words have. */
export function useLoadedMessages(): LoadedMessages | null {
  const language = useSyncExternalStore(onLanguageChange, currentLanguage, () => null);
  const [loaded, setLoaded] = useState<LoadedMessages | null>(null);

  useEffect(() => {
    if (!language) return;
    loadMessages(language).then(
      (messages) => language === currentLanguage() && setLoaded({ language, messages }),
      // With no connection, a judge keeps the words that are already there.
      (error: unknown) =>
        setLoaded((earlier) => {
          if (!earlier) throw error;
          return earlier;
        }),
    );
  }, [language]);

  return loaded;
}
