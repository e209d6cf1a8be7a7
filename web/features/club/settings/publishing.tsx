import { Globe } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { useSeasons } from "../../league/seasons/season.ts";
import { PublishDialog } from "./publish-dialog.tsx";
import styles from "./settings.module.css";

export function Publishing(): ReactNode {
  const t = useTranslations("site.publish");
  const seasons = useSeasons().data?.seasons;
  const [open, setOpen] = useState(false);
  return (
    <Card title={t("title")}>
      <div className={styles.choice}>
        <p className={styles.note}>{t("hint")}</p>
        <Button icon={Globe} disabled={!seasons?.length} onClick={() => setOpen(true)}>
          {t(seasons?.length === 0 ? "noSeason" : "open")}
        </Button>
      </div>
      {open && seasons && <PublishDialog seasons={seasons} onClose={() => setOpen(false)} />}
    </Card>
  );
}
