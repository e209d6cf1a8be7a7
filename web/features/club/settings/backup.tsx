import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonClass } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import styles from "./settings.module.css";

export function Backup({ path }: { path: string }): ReactNode {
  const t = useTranslations("settings.backup");
  return (
    <Card title={t("title")}>
      <div className={styles.choice}>
        <p className={styles.note}>{t("hint")}</p>
        <a className={buttonClass()} href={`${path}/backup`} download>
          <Download /> {t("download")}
        </a>
      </div>
    </Card>
  );
}
