"use client";

import { Compass } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { TabTitle } from "../ui/page.tsx";

export function NotFound(): ReactNode {
  const t = useTranslations("frame.notFound");
  return (
    <EmptyState heading="h1" icon={Compass} title={t("title")} hint={t("hint")}>
      <TabTitle title={t("title")} />
      <ButtonLink href="/">{t("home")}</ButtonLink>
    </EmptyState>
  );
}
