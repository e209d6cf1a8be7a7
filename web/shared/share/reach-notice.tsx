import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "../ui/notice.tsx";
import { reachOf } from "./reach.ts";

/** Goes with any link that is to be passed on. Nothing, where it works from anywhere. */
export function ReachNotice(): ReactNode {
  const t = useTranslations("share.reach");
  const reach = reachOf(location.hostname);
  return reach === "anywhere" ? null : <Notice tone="warning">{t(reach)}</Notice>;
}
