import type { CSSProperties, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { OldBrowserNotice } from "../shared/frame/old-browser.tsx";
import { themeScript } from "../shared/frame/theme.ts";

/** The browser itself refuses anything from another host. */
const policy = "default-src 'self' 'unsafe-inline' data: blob:";

const plain: CSSProperties = {
  maxWidth: "36em",
  margin: "15vh auto",
  padding: 16,
  lineHeight: 1.6,
};

/** Shown when no other file can be read, so in both languages. */
function Reason({ id, zh, en }: { id: string; zh: string; en: string }): ReactNode {
  return (
    <div id={id} role="alert" style={{ ...plain, fontFamily: "sans-serif" }} hidden>
      <p>{zh}</p>
      <p lang="en">{en}</p>
    </div>
  );
}

/** A site's `index.html`, made when the viewer is built. */
export function documentOf(bootScript: string, icon: string): string {
  const page = (
    <html lang="zh-CN">
      <head>
        <meta charSet="utf-8" />
        <meta name="generator" content="Fupan" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <meta name="robots" content="noindex" />
        <meta httpEquiv="content-security-policy" content={policy} />
        <title>复盘</title>
        <link rel="icon" href={`data:image/svg+xml,${encodeURIComponent(icon)}`} />
        <script>{themeScript}</script>
      </head>
      <body>
        <noscript>复盘需要 JavaScript。Fupan needs JavaScript.</noscript>
        <OldBrowserNotice />
        <Reason
          id="from-disk"
          zh="直接双击打不开这个网站：浏览器不允许网页读取电脑上的其他文件。请把 index.html 和 fupan 文件夹一起上传到网站托管服务，再用网址打开。"
          en="This site cannot be opened from the disk, where a browser lets no page read the files beside it. Upload index.html and the fupan folder to a file host, and open its address."
        />
        <Reason
          id="not-loaded"
          zh="网站没能加载。请检查网络后刷新；如果还不行，可能是 fupan 文件夹没有上传完整。"
          en="The site did not load. Check the connection and reload. If that fails, the fupan folder may not have been uploaded whole."
        />
        <div id="root" />
        <script>{bootScript}</script>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
