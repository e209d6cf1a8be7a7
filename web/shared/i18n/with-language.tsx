import { NextIntlClientProvider } from "next-intl";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { Language } from "../../../services/engine/wording.ts";
import { currentLanguage, onLanguageChange } from "./language.ts";
import type { MessagesOf } from "./message-sets.ts";
import { loadMessages } from "./messages.ts";

const htmlLanguages = { zh: "zh-CN", en: "en" };

interface LoadedMessages {
  readonly language: Language;
  readonly messages: MessagesOf<"common">;
}

/** Null until the first words have come. A new language takes over once its words have. */
function useLoadedMessages(): LoadedMessages | null {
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

/** Renders only in the browser: the build knows neither the language nor the address. */
export function WithLanguage({ children }: { children: ReactNode }): ReactNode {
  const loaded = useLoadedMessages();
  const language = loaded?.language;

  useEffect(() => {
    if (language) document.documentElement.lang = htmlLanguages[language];
  }, [language]);

  if (!loaded) return null;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <NextIntlClientProvider locale={language} messages={loaded.messages} timeZone={timeZone}>
      {children}
    </NextIntlClientProvider>
  );
}
