import { Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { Link } from "../../../shared/address/link.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Podium } from "../../../shared/people/leaders.tsx";
import { Banner } from "../../../shared/ui/banner.tsx";
import { IconButton } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { TabTitle } from "../../../shared/ui/page.tsx";
import { dateOfPlay } from "../../judge/new-match/draft.ts";
import { amount } from "../words.ts";
import { useShownDay } from "./day.ts";
import styles from "./day-page.module.css";
import { CalendarLink } from "./schedule/calendar-link.tsx";
import { DayFacts } from "./schedule/day-card.tsx";
import { EditDialog } from "./schedule/edit-dialog.tsx";
import { useWhen } from "./schedule/use-when.ts";

/** When and where, and while no table is at play, who leads the evening. */
export function DayBanner({ withPodium }: { withPodium: boolean }): ReactNode {
  const t = useTranslations("matchDay");
  const say = useWording();
  const game = useCurrentGame();
  const { club, day, evening, organises } = useShownDay();
  const { date, near } = useWhen()(day);
  const [editing, setEditing] = useState(false);
  const isAhead = day.sittings.length === 0 && day.playedOn >= dateOfPlay();
  const leaders = (evening?.players ?? []).map((row) => {
    return { rank: row.rank, player: row, team: row.team, figure: amount(row.points) };
  });
  return (
    <>
      <TabTitle title={dotted(date, day.title ?? t("title"))} />
      <Banner className={styles.banner}>
        <header>
          <div>
            {day.fixture ? (
              <Link href={`/c/${club}/seasons/${day.fixture.seasonId}`}>
                {dotted(...day.within)}
              </Link>
            ) : (
              <span>{say(game.name)}</span>
            )}
            <h1>
              {near && <b>{near} </b>}
              {date} <span>{day.title}</span>
            </h1>
            <DayFacts day={day} />
          </div>
          {organises && (
            <IconButton icon={Pencil} label={t("details.edit")} onClick={() => setEditing(true)} />
          )}
        </header>
        {isAhead && (
          <div className={styles.calendar}>
            <CalendarLink day={day.id} />
          </div>
        )}
        {withPodium && <Podium leaders={leaders} label={t("evening.leaders")} />}
      </Banner>
      {editing && <EditDialog onClose={() => setEditing(false)} />}
    </>
  );
}
