import { Globe, Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Standings } from "../../../services/analytics/league/replies.ts";
import { useClub } from "../../api/use-club.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import styles from "../seasons.module.css";
import { PublishDialog } from "./publish-dialog.tsx";
import { StandingsShare } from "./share.tsx";

export function PrintButton(): ReactNode {
  const t = useTranslations("seasons.standings");
  return <IconButton variant="plain" icon={Printer} label={t("print")} onClick={() => print()} />;
}

/** The ways in which a table leaves the page. */
export function StandingsActions({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations("seasons.publish");
  const isOwner = useClub().data?.role === "owner";
  const [publishing, setPublishing] = useState(false);
  return (
    <div className={styles.buttons}>
      <StandingsShare standings={standings} />
      {isOwner && (
        <Button icon={Globe} onClick={() => setPublishing(true)}>
          {t("publish")}
        </Button>
      )}
      <PrintButton />
      {publishing && <PublishDialog onClose={() => setPublishing(false)} />}
    </div>
  );
}
