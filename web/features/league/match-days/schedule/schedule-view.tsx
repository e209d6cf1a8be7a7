import { CalendarDays, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { dayLimits } from "../../../../../services/league/limits.ts";
import type { ListedDay } from "../../../../../services/league/match-days/replies.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { EmptyState } from "../../../../shared/ui/empty-state.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import { useSeason } from "../../seasons/season.ts";
import { CalendarLink } from "./calendar-link.tsx";
import { DayCard } from "./day-card.tsx";
import { PlanDialog } from "./plan-dialog.tsx";
import styles from "./schedule.module.css";
import { splitDays, useSchedule } from "./use-schedule.ts";

/** So many are shown before the rest are asked for. */
const atFirst = 6;

interface DaysProps {
  title: string;
  days: readonly ListedDay[];
  inSeason: boolean;
  actions?: ReactNode;
}

function Days({ title, days, inSeason, actions }: DaysProps): ReactNode {
  const t = useTranslations("matchDay.schedule");
  const [isWhole, setWhole] = useState(false);
  return (
    <section className={styles.part} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {actions}
      </header>
      <div className={styles.days}>
        {(isWhole ? days : days.slice(0, atFirst)).map((day) => (
          <DayCard key={day.id} day={day} inSeason={inSeason} />
        ))}
      </div>
      {days.length === 0 && <p>{t("nothingNext")}</p>}
      {!isWhole && days.length > atFirst && (
        <Button variant="quiet" onClick={() => setWhole(true)}>
          {t("rest", { count: days.length - atFirst })}
        </Button>
      )}
    </section>
  );
}

interface Props {
  /** With none, all of the club's days. */
  season?: string | undefined;
  mayPlan: boolean;
}

export function ScheduleView({ season, mayPlan }: Props): ReactNode {
  const t = useTranslations("matchDay");
  const reply = useSchedule({ season });
  const [planning, setPlanning] = useState(false);
  const { upcoming, past } = splitDays(reply.data?.days ?? []);
  const inSeason = Boolean(season);
  const plan = mayPlan && (
    <Button
      variant={upcoming.length > 0 ? "plain" : "primary"}
      icon={Plus}
      onClick={() => setPlanning(true)}
    >
      {t("new.title")}
    </Button>
  );
  return (
    <>
      <Await reply={reply}>
        {({ days, more }) =>
          days.length === 0 ? (
            <EmptyState
              icon={CalendarDays}
              title={t("list.none")}
              hint={t(mayPlan ? "list.noneHint" : "list.wait")}
            >
              {plan}
            </EmptyState>
          ) : (
            <>
              <Days
                title={t("schedule.upcoming")}
                days={upcoming}
                inSeason={inSeason}
                actions={plan}
              />
              {upcoming.length > 0 && (
                <div>
                  <CalendarLink season={season} />
                </div>
              )}
              {past.length > 0 && (
                <Days title={t("schedule.past")} days={past} inSeason={inSeason} />
              )}
              {more && <p>{t("schedule.more", { count: dayLimits.listed })}</p>}
            </>
          )
        }
      </Await>
      {planning && (
        <PlanDialog model={reply.data?.days.at(-1)} onClose={() => setPlanning(false)} />
      )}
    </>
  );
}

export function ScheduleTab(): ReactNode {
  const { season, mayRun } = useSeason();
  return <ScheduleView season={season.id} mayPlan={mayRun} />;
}
