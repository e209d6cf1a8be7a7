import type { Viewport } from "next";
import type { ReactNode } from "react";
import "../shared/styles/tokens.css";
import "../shared/styles/tones.css";
import "../shared/styles/base.css";
import { App } from "../features/frame/app.tsx";
import { OldBrowserNotice } from "../shared/frame/old-browser.tsx";
import { themeScript } from "../shared/frame/theme.ts";

export const viewport: Viewport = { viewportFit: "cover" };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="zh-CN" suppressHydrationWarning>
      <head>
        <script>{themeScript}</script>
      </head>
      <body>
        <noscript>复盘需要 JavaScript。Fupan needs JavaScript.</noscript>
        <OldBrowserNotice />
        <App>{children}</App>
      </body>
    </html>
  );
}
