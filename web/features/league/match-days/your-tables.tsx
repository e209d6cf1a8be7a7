import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DayList } from "../../../../services/league/match-days/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { daysPath } from "./day.ts";
import styles from "./match-day.module.css";
import { OpenConsole } from "./open-console.tsx";

/** In milliseconds. */
const lookAgain = 10_000;

/** For a judge: the next table of each day that has been sent to them. */
export function YourTables(): ReactNode {
  const t = useTranslations("matchDay");
  const dateOf = useDay();
  const { club } = useAddress();
  const about = useClub().data;
  const path = about && mayJudge(about) ? withQuery(daysPath(club), { yours: "true" }) : null;
  const days = useApi<DayList>(path, { refreshInterval: lookAgain }).data?.days ?? [];
  return days.map(({ id, playedOn, within, yours: [at] }) => {
    if (!at) return null;
    return (
      <div key={`${id} ${at.sitting} ${at.table}`} className={styles.yours} role="status">
        <Link href={`/c/${club}/days/${id}?game=${at.sitting}`}>
          <b>{t("yours", { ...at })}</b>
          <small>{[dateOf(playedOn), ...within].join(" · ")}</small>
        </Link>
        <OpenConsole club={club} day={id} at={at} />
      </div>
    );
  });
}
