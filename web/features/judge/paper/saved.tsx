import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../../../shared/address/address.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { MatchPoints } from "../../league/points/match-points.tsx";
import { ShareMatch } from "../../replay/share/share-match.tsx";
import styles from "./paper.module.css";

/** What was saved, with its points to confirm. The children lead on. */
export function Saved({ match, children }: { match: string; children: ReactNode }): ReactNode {
  const t = useTranslations("paper");
  const { club } = useAddress();
  return (
    <>
      <Notice tone="success">{t("saved")}</Notice>
      <div className={styles.links}>
        {children}
        <ButtonLink icon={ScrollText} href={`/c/${club}/matches/${match}`}>
          {t("toMatch")}
        </ButtonLink>
        <ShareMatch match={match} />
      </div>
      <Card>
        <MatchPoints match={match} />
      </Card>
    </>
  );
}
