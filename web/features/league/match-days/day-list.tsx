"use client";

import { CalendarDays, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { DayList as List, ListedDay } from "../../../../services/league/match-days/replies.ts";
import type { NewDay as Wanted } from "../../../../services/league/match-days/requests.ts";
import { pageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { useFormId } from "../../../shared/api/use-form-id.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { PaperLink } from "../../judge/paper/paper-link.tsx";
import { daysPath } from "./day.ts";
import styles from "./match-day.module.css";
import { useDayFields } from "./use-day-fields.tsx";
import { YourTables } from "./your-tables.tsx";

function NewDay({ club, onClose }: { club: string; onClose: () => void }): ReactNode {
  const t = useTranslations("matchDay.new");
  const router = useRouter();
  const { details, fields } = useDayFields();
  const idOf = useFormId();
  const make = useAction(async () => {
    if (!details) return;
    const body: Wanted = { ...details, id: idOf(details) };
    await api(daysPath(club), { method: "POST", body });
    router.push(`/c/${club}/days/${body.id}`);
  });
  const button = (
    <Button variant="primary" busy={make.busy} disabled={!details} onClick={() => make.run()}>
      {t("verb")}
    </Button>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={button}>
      {fields}
      <ErrorNotice error={make.error} />
    </Dialog>
  );
}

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
