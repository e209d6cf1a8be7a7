import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../address/address.ts";
import { MatchPoints } from "../seasons/points/match-points.tsx";
import { ShareMatch } from "../share/match/share-match.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Card } from "../ui/page.tsx";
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
