import type { CSSProperties, ReactNode } from "react";

/** In ES5, which any browser reads. Both features came with iOS 15.4, and Chrome had them by 105. */
const reveal = `
if (!window.structuredClone || !CSS.supports("selector(:has(a))")) {
  document.getElementById("old-browser").removeAttribute("hidden");
}
`;

const plain: CSSProperties = { padding: "16px", background: "#fdf0cf", color: "#3d2c00" };

/** Part of the built page, since a browser that needs it may run none of our other scripts. */
export function OldBrowserNotice(): ReactNode {
  return (
    <>
      <div id="old-browser" role="alert" style={plain} hidden suppressHydrationWarning>
        <p lang="zh-CN">
          {"浏览器版本太旧，复盘可能打不开。需要 iOS 15.4 或 Chrome 107 以上：" +
            "请升级系统、微信或浏览器，或换一台设备。"}
        </p>
        <p lang="en">
          This browser is too old, and Fupan may not work. It needs iOS 15.4, Chrome 107 or later:
          update the system, WeChat or the browser, or use another device.
        </p>
      </div>
      <script>{reveal}</script>
    </>
  );
}
