"use client";

import type { ReactNode } from "react";
import { WeChatDownloads } from "../../shared/frame/wechat.tsx";
import { WithLanguage } from "../../shared/i18n/with-language.tsx";
import { Frame } from "./frame.tsx";

export function App({ children }: { children: ReactNode }): ReactNode {
  return (
    <WithLanguage>
      <Frame>{children}</Frame>
      <WeChatDownloads />
    </WithLanguage>
  );
}
