"use client";

import { CalendarDays, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { DayList as List, ListedDay } from "../../services/matches/days/replies.ts";
import { useAddress } from "../address/address.ts";
import { Link } from "../address/link.tsx";
import { useQuery, withQuery } from "../address/query.ts";
import { useApi } from "../api/use-api.ts";
import { mayJudge, useClub } from "../api/use-club.ts";
import { pageGame } from "../games/games.ts";
import { useDay } from "../i18n/day.ts";
import { useWording } from "../i18n/wording.ts";
import { PaperLink } from "../paper/paper-link.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Await } from "../ui/failure.tsx";
import { Page } from "../ui/page.tsx";
import { daysPath } from "./desk.ts";
import styles from "./match-day.module.css";
import { NewDay } from "./new-day.tsx";
import { YourTables } from "./your-tables.tsx";

function DayRow({ club, day }: { club: string; day: ListedDay }): ReactNode {
  const t = useTranslations("matchDay.list");
  const say = useWording();
  const dateOf = useDay();
  const { present, tables, over } = day;
  return (
    <li>
      <Link href={`/c/${club}/days/${day.id}`}>
        <span>
          <b>{dateOf(day.playedOn)}</b>
          <small>{[say(pageGame(day.game).name), ...day.within].join(" · ")}</small>
        </span>
        <span>
          {t("present", { present })}
          <small>{tables > 0 ? t("progress", { over, tables }) : t("unseated")}</small>
        </span>
      </Link>
    </li>
  );
}

export function DayList(): ReactNode {
  const t = useTranslations("matchDay");
  const { club } = useAddress();
  const { season } = useQuery(["season"]);
  const about = useClub().data;
  const organises = about !== undefined && mayJudge(about);
  const reply = useApi<List>(withQuery(daysPath(club), { season }));
  const [making, setMaking] = useState(false);

  const actions = organises && (
    <>
      <PaperLink />
      <Button variant="primary" icon={Plus} onClick={() => setMaking(true)}>
        {t("new.title")}
      </Button>
    </>
  );
  const hint = t(organises ? "list.noneHint" : "list.wait");
  return (
    <Page title={t("title")} subtitle={season && reply.data?.days[0]?.within[0]} actions={actions}>
      <YourTables />
      <Await reply={reply}>
        {({ days }) =>
          days.length === 0 ? (
            <EmptyState icon={CalendarDays} title={t("list.none")} hint={hint} />
          ) : (
            <ul className={styles.days}>
              {days.map((day) => (
                <DayRow key={day.id} club={club} day={day} />
              ))}
            </ul>
          )
        }
      </Await>
      {making && <NewDay club={club} onClose={() => setMaking(false)} />}
    </Page>
  );
}
