import { History } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "../../shared/ui/button.tsx";
import styles from "./room.module.css";
import { useRoom } from "./session.ts";
import { useRecordedMatch } from "./use-recorded-match.ts";

/** To the match that has just ended, for those whom it opens to. */
export function ReplayLink(): ReactNode {
  const t = useTranslations("room");
  const { club, match } = useRoom().room;
  const { data, error } = useRecordedMatch();
  if (error && !error.passing) return <p className={styles.note}>{t("noReplay")}</p>;
  if (!data && !error) return null;
  return (
    <ButtonLink icon={History} href={`/c/${club.slug}/matches/${match?.id}`}>
      {t("replay")}
    </ButtonLink>
  );
}
