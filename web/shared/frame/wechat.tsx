import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { Dialog } from "../ui/dialog.tsx";

/** Whether this is the browser inside WeChat on a phone, which cannot download. */
export function inWeChat(): boolean {
  const { userAgent } = navigator;
  return userAgent.includes("MicroMessenger") && userAgent.includes("Mobile");
}

/** In WeChat, answers a tap on any download with the way out of it. */
export function WeChatDownloads(): ReactNode {
  const t = useTranslations("frame.wechat");
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (!inWeChat()) return;
    const intercept = (event: MouseEvent): void => {
      if (!(event.target instanceof Element && event.target.closest("a[download]"))) return;
      event.preventDefault();
      setOpen(true);
    };
    document.addEventListener("click", intercept, { capture: true });
    return () => document.removeEventListener("click", intercept, { capture: true });
  }, []);

  if (!open) return null;
  return (
    <Dialog title={t("noDownload")} onClose={() => setOpen(false)}>
      <p>{t("openInBrowser")}</p>
    </Dialog>
  );
}
