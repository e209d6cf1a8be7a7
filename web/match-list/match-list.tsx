"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Page } from "../ui/page.tsx";

export function MatchList(): ReactNode {
  const t = useTranslations("frame.sections");
  return <Page title={t("matches")} />;
}
