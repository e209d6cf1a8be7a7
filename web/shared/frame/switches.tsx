import { SunMoon } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { refresh } from "../api/use-api.ts";
import { chooseLanguage } from "../i18n/language.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { toggleTheme } from "./theme.ts";

export function LanguageSwitch(): ReactNode {
  const t = useTranslations("frame");
  const other = useLocale() === "zh" ? "en" : "zh";

  function switchLanguage(): void {
    chooseLanguage(other);
    // An error on the page came from the server in the old language.
    void refresh();
  }

  return (
    <Button variant="quiet" lang={other} aria-label={t("switchLanguage")} onClick={switchLanguage}>
      {t("otherLanguage")}
    </Button>
  );
}

export function ThemeSwitch(): ReactNode {
  const t = useTranslations("frame");
  return <IconButton icon={SunMoon} label={t("switchTheme")} onClick={toggleTheme} />;
}
