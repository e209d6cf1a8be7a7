import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isPublished } from "../../../shared/address/host.ts";
import { CalendarLink } from "../../league/match-days/schedule/calendar-link.tsx";
import { DayCard } from "../../league/match-days/schedule/day-card.tsx";
import { splitDays, useSchedule } from "../../league/match-days/schedule/use-schedule.ts";
import styles from "./career.module.css";

interface Props {
  whose: { player: string } | { team: string };
  /** The one that the page shows. A day of any other names its own. */
  season: string | undefined;
}

/** The next match day at which a player or a team is expected, if there is one. */
export function NextDay({ whose, season }: Props): ReactNode {
  const t = useTranslations("career");
  // A published site cannot know the reader's date, so it has the whole list.
  const { data } = useSchedule(isPublished ? whose : { ...whose, limit: 1 });
  const [day] = splitDays(data?.days ?? []).upcoming;
  if (!day) return null;
  return (
    <div className={styles.part}>
      <header>
        <h2>{t("next")}</h2>
        <CalendarLink {...whose} />
      </header>
      <DayCard day={{ ...day, due: [] }} inSeason={day.fixture?.seasonId === season} />
    </div>
  );
}
