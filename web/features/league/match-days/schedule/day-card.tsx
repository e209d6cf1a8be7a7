import { Clock, MapPin, Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DayHead, ListedDay } from "../../../../../services/league/match-days/replies.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { Link } from "../../../../shared/address/link.tsx";
import { mayRead, useClub } from "../../../../shared/api/use-club.ts";
import { TeamName } from "../../../../shared/people/names.tsx";
import { Crest } from "../../../../shared/people/portrait.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Tag } from "../../../../shared/ui/tag.tsx";
import styles from "./schedule.module.css";
import { useWhen } from "./use-when.ts";

/** A day's time and place. */
export function DayFacts({ day }: { day: DayHead }): ReactNode {
  const { time } = useWhen()(day);
  if (!time && !day.place) return null;
  return (
    <p className={styles.facts}>
      {time && (
        <span>
          <Clock />
          {time}
        </span>
      )}
      {day.place && (
        <span>
          <MapPin />
          {day.place}
        </span>
      )}
    </p>
  );
}

/** More teams than this are shown by their crests alone. */
const mostNamed = 4;

export function DueTeams({ day: { due }, named }: { day: DayHead; named?: boolean }): ReactNode {
  if (due.length === 0) return null;
  if (named || due.length <= mostNamed) {
    return (
      <div className={styles.due}>
        {due.map((team) => (
          <TeamName key={team.id} team={team} size={20} />
        ))}
      </div>
    );
  }
  return (
    <p className={styles.crests} role="img" aria-label={dotted(...due.map(({ name }) => name))}>
      {due.map((team) => (
        <Crest key={team.id} team={team} size={20} />
      ))}
    </p>
  );
}

function Progress({ day }: { day: ListedDay }): ReactNode {
  const t = useTranslations("matchDay.schedule");
  const { near } = useWhen()(day);
  const { running, over } = day;
  if (running > 0) {
    return (
      <Tag tone="success" icon={Radio}>
        {t("running", { running })}
      </Tag>
    );
  }
  if (near) return <Tag tone="info">{near}</Tag>;
  return over > 0 && <Tag>{t("played", { over })}</Tag>;
}

interface Props {
  day: ListedDay;
  /** On a season's own page, leaves out the season's name. */
  inSeason?: boolean | undefined;
}

/** One day of a schedule. It opens the day's page, for whoever may read that. */
export function DayCard({ day, inSeason }: Props): ReactNode {
  const t = useTranslations("matchDay.schedule");
  const when = useWhen()(day);
  const { club } = useAddress();
  const about = useClub().data;
  const [title = t("untitled"), ...rest] = [
    day.title ?? [],
    day.within.slice(inSeason ? 1 : 0),
  ].flat();
  const name = (
    <>
      <span className="visually-hidden">{when.date} </span>
      {title}
    </>
  );
  return (
    <article className={styles.day} data-near={when.near ? "" : undefined}>
      <time className={styles.date} dateTime={day.playedOn} title={when.date} aria-hidden>
        <small>{when.month}</small>
        <b>{Number(day.playedOn.slice(8))}</b>
        <small>{when.weekday}</small>
      </time>
      <div className={styles.about}>
        <div className={styles.name}>
          {about && mayRead(about) ? (
            <Link href={`/c/${club}/days/${day.id}`}>{name}</Link>
          ) : (
            <span>{name}</span>
          )}
          <Progress day={day} />
        </div>
        {rest.length > 0 && <small>{dotted(...rest)}</small>}
        <DayFacts day={day} />
        <DueTeams day={day} />
      </div>
    </article>
  );
}
