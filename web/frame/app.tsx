"use client";

import { NextIntlClientProvider } from "next-intl";
import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { currentLanguage, onLanguageChange } from "../i18n/language.ts";
import { messages } from "../i18n/messages.ts";
import { Frame } from "./frame.tsx";

const htmlLanguages = { zh: "zh-CN", en: "en" };

/** Renders only in the browser: the build knows neither the language nor the address. */
export function App({ children }: { children: ReactNode }): ReactNode {
  const language = useSyncExternalStore(onLanguageChange, currentLanguage, () => null);

  useEffect(() => {
    if (language) document.documentElement.lang = htmlLanguages[language];
  }, [language]);

  if (!language) return null;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <NextIntlClientProvider locale={language} messages={messages[language]} timeZone={timeZone}>
      <Frame>{children}</Frame>
    </NextIntlClientProvider>
  );
}
