import {
  CalendarPlus,
  CirclePlus,
  ClipboardCheck,
  type LucideIcon,
  Play,
  UsersRound,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { FrontPage } from "../../../../services/league/front-page/replies.ts";
import type { DayList, ListedDay } from "../../../../services/league/match-days/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { dateOfPlay } from "../../judge/new-match/draft.ts";
import { daysPath } from "../../league/match-days/day.ts";
import { OpenConsole } from "../../league/match-days/open-console.tsx";
import { seasonName } from "../../league/words.ts";
import { useRooms } from "../../room/use-room-of.ts";
import styles from "./front-page.module.css";
import { chooseStep, type Step } from "./steps.ts";

/** In milliseconds. A judge waits for a table to be sent. */
const refreshInterval = 10_000;

interface StripProps {
  title: string;
  note: string;
  href?: string;
  children: ReactNode;
}

function Strip({ title, note, href, children }: StripProps): ReactNode {
  const words = (
    <>
      <b>{title}</b>
      <small>{note}</small>
    </>
  );
  return (
    <div className={styles.step} role="status">
      {href ? <Link href={href}>{words}</Link> : <div>{words}</div>}
      {children}
    </div>
  );
}

function StepStrip({ step }: { step: Step }): ReactNode {
  const t = useTranslations("frontPage.steps");
  const tableName = useTranslations("matchDay");
  const dateOf = useDay();
  const { club } = useAddress();
  const aboutDay = (day: ListedDay): string => dotted(dateOf(day.playedOn), ...day.within);

  function strip(
    kind: Exclude<Step["kind"], "table">,
    note: string,
    icon: LucideIcon,
    path: string,
  ): ReactNode {
    const count = step.kind === "confirm" ? step.season.drafts : 0;
    return (
      <Strip title={t(`${kind}.title`, { count })} note={note}>
        <ButtonLink variant="primary" icon={icon} href={`/c/${club}/${path}`}>
          {t(`${kind}.go`)}
        </ButtonLink>
      </Strip>
    );
  }

  switch (step.kind) {
    case "table": {
      const { day, at } = step;
      const href = `/c/${club}/days/${day.id}?game=${at.sitting}`;
      return (
        <Strip title={tableName("yours", { ...at })} note={aboutDay(day)} href={href}>
          <OpenConsole
            key={`${day.id} ${at.sitting} ${at.table}`}
            club={club}
            day={day.id}
            at={at}
          />
        </Strip>
      );
    }
    case "resume":
      return strip(step.kind, step.match.title ?? "", Play, `matches/${step.match.id}/judge`);
    case "confirm": {
      const path = `seasons/${step.season.id}?tab=matches&status=draft`;
      return strip(step.kind, seasonName(step.season), ClipboardCheck, path);
    }
    case "checkIn":
    case "seat":
      return strip(step.kind, aboutDay(step.day), UsersRound, `days/${step.day.id}`);
    case "plan":
      return strip(
        step.kind,
        seasonName(step.season),
        CalendarPlus,
        `days?season=${step.season.id}`,
      );
    case "start":
      return strip(step.kind, t("start.hint"), CirclePlus, "new");
  }
}

interface Props {
  page: FrontPage;
  upcoming: readonly ListedDay[];
}

/** For a judge, the one thing to do next. */
export function NextStep({ page, upcoming }: Props): ReactNode {
  const path = withQuery(daysPath(useAddress().club), { yours: "true" });
  const sent = useApi<DayList>(path, { refreshInterval }).data?.days ?? [];
  const account = useMe().data?.account;
  const inRooms = useRooms().data?.rooms.map(({ match }) => match) ?? [];
  const judging = page.running.filter(({ id, judge }) => {
    return judge !== null && judge.id === account?.id && !inRooms.includes(id);
  });
  const { openSeasons } = page;
  return (
    <StepStrip step={chooseStep({ today: dateOfPlay(), sent, judging, upcoming, openSeasons })} />
  );
}
