import { LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../../../../shared/address/address.ts";
import { LanguageSwitch, ThemeSwitch } from "../../../../shared/frame/switches.tsx";
import { ButtonLink } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { useJudge } from "../judge.ts";
import styles from "./dialogs.module.css";

/** The game's own headings and buttons, above what ends every menu. */
export function MenuDialog({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("console.menu");
  const { club } = useAddress();
  const { closeDialog } = useJudge();
  return (
    <Dialog title={t("title")} onClose={closeDialog}>
      <div className={styles.menu}>{children}</div>
      <div className={styles.leave}>
        <ButtonLink variant="quiet" icon={LogOut} href={`/c/${club}`}>
          {t("leave")}
        </ButtonLink>
        <LanguageSwitch />
        <ThemeSwitch />
      </div>
    </Dialog>
  );
}
