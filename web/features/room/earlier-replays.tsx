import { History } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { playedMatches } from "../../shared/address/played-matches.ts";
import { useMoment } from "../../shared/i18n/day.ts";
import { ButtonLink } from "../../shared/ui/button.tsx";
import styles from "./room.module.css";

interface Props {
  code: string;
  /** A match to leave out: it is under way, or has a link of its own. */
  but?: string;
}

/** The matches that this device played in a room. They outlast a rematch, and the room. */
export function EarlierReplays({ code, but }: Props): ReactNode {
  const t = useTranslations("room");
  const moment = useMoment();
  const earlier = playedMatches().filter((played) => played.code === code && played.match !== but);
  if (earlier.length === 0) return null;
  return (
    <div className={styles.row}>
      {earlier.map(({ club, match, at }) => (
        <ButtonLink key={match} icon={History} href={`/c/${club}/matches/${match}`}>
          {t("replayOf", { when: moment(at) })}
        </ButtonLink>
      ))}
    </div>
  );
}
