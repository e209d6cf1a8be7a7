"use client";

import { NextIntlClientProvider } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { useSpoken } from "../i18n/use-spoken.ts";
import { Frame } from "./frame.tsx";
import { WeChatDownloads } from "./wechat-downloads.tsx";

const htmlLanguages = { zh: "zh-CN", en: "en" };

/** Renders only in the browser: the build knows neither the language nor the address. */
export function App({ children }: { children: ReactNode }): ReactNode {
  const spoken = useSpoken();
  const language = spoken?.language;

  useEffect(() => {
    if (language) document.documentElement.lang = htmlLanguages[language];
  }, [language]);

  if (!spoken) return null;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <NextIntlClientProvider locale={language} messages={spoken.messages} timeZone={timeZone}>
      <Frame>{children}</Frame>
      <WeChatDownloads />
    </NextIntlClientProvider>
  );
}
