import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ListedDay } from "../../../../services/league/match-days/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Banner } from "../../../shared/ui/banner.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { DayFacts, DueTeams } from "../../league/match-days/schedule/day-card.tsx";
import { useWhen } from "../../league/match-days/schedule/use-when.ts";
import styles from "./next-day.module.css";
import { OnwardLink } from "./section.tsx";

/** Tonight's match day, or else the next. */
export function NextDay({ day }: { day: ListedDay }): ReactNode {
  const t = useTranslations("frontPage");
  const schedule = useTranslations("matchDay.schedule");
  const { club } = useAddress();
  const { near, date } = useWhen()(day);
  const { running, over, present } = day;
  const onward = day.tables > 0 ? "toTables" : "toDay";
  return (
    <Banner label={t("nextDay")} className={styles.day}>
      <span className={styles.moon} />
      <h2>
        <span className="brush">{near ?? t("next")}</span>
        <time dateTime={day.playedOn}>{date}</time>
      </h2>
      <div>
        <p className={styles.title}>{dotted(day.title, ...day.within) || schedule("untitled")}</p>
        <DayFacts day={day} />
      </div>
      <DueTeams day={day} />
      <footer>
        {running > 0 && (
          <Tag tone="success" icon={Radio}>
            {schedule("running", { running })}
          </Tag>
        )}
        <small>
          {dotted(
            present > 0 && t("present", { present }),
            over > 0 && schedule("played", { over }),
          )}
        </small>
        <OnwardLink href={`/c/${club}/days/${day.id}`} label={t(onward)} />
      </footer>
    </Banner>
  );
}
