import { LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../../../../shared/address/address.ts";
import { LanguageSwitch, ThemeSwitch } from "../../../../shared/frame/switches.tsx";
import { ButtonLink } from "../../../../shared/ui/button.tsx";
import styles from "./dialogs.module.css";

/** What ends the menu of every game's console. */
export function MenuFoot(): ReactNode {
  const t = useTranslations("console.menu");
  const { club } = useAddress();
  return (
    <div className={styles.leave}>
      <ButtonLink variant="quiet" icon={LogOut} href={`/c/${club}`}>
        {t("leave")}
      </ButtonLink>
      <LanguageSwitch />
      <ThemeSwitch />
    </div>
  );
}
