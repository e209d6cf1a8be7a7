import { LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../../../../shared/address/address.ts";
import { LanguageSwitch, ThemeSwitch } from "../../../../shared/frame/switches.tsx";
import { Button, ButtonLink } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { useJudge } from "../judge.ts";
import styles from "./dialogs.module.css";

interface Props {
  title: string;
  /** Whether there is something that can be saved. */
  ready: boolean;
  /** The dialog closes first, so this may open another. */
  onSave: () => void;
  children: ReactNode;
}

export function EditDialog({ title, ready, onSave, children }: Props): ReactNode {
  const t = useTranslations("console");
  const { closeDialog } = useJudge();

  function save(): void {
    closeDialog();
    onSave();
  }

  const button = (
    <Button variant="primary" disabled={!ready} onClick={save}>
      {t("save")}
    </Button>
  );
  return (
    <Dialog title={title} onClose={closeDialog} actions={button}>
      {children}
    </Dialog>
  );
}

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
