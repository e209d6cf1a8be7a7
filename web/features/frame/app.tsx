"use client";

import { NextIntlClientProvider } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { WeChatDownloads } from "../../shared/frame/wechat-downloads.tsx";
import { useLoadedMessages } from "../../shared/i18n/use-loaded-messages.ts";
import { Frame } from "./frame.tsx";

const htmlLanguages = { zh: "zh-CN", en: "en" };

/** Renders only in the browser: the build knows neither the language nor the address. */
export function App({ children }: { children: ReactNode }): ReactNode {
  const loaded = useLoadedMessages();
  const language = loaded?.language;

  useEffect(() => {
    if (language) document.documentElement.lang = htmlLanguages[language];
  }, [language]);

  if (!loaded) return null;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <NextIntlClientProvider locale={language} messages={loaded.messages} timeZone={timeZone}>
      <Frame>{children}</Frame>
      <WeChatDownloads />
    </NextIntlClientProvider>
  );
}
