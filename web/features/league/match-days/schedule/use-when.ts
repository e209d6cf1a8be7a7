import { useFormatter, useLocale, useTranslations } from "next-intl";
import type { DayHead } from "../../../../../services/league/match-days/replies.ts";
import { dateOfPlay } from "../../../judge/new-match/draft.ts";

/** When a day is, in the reader's words. */
interface When {
  /** With its weekday, and with its year if that is another. */
  readonly date: string;
  readonly month: string;
  readonly weekday: string;
  /** Tonight, today or tomorrow. */
  readonly near: string | null;
  /** On the clock of the place, whose zone is named if the reader's clock differs. */
  readonly time: string | null;
}

type Dated = Pick<DayHead, "playedOn" | "hours" | "startsAt">;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

function timeOf({ hours, startsAt }: Dated, locale: string): string | null {
  if (!hours || !startsAt) return null;
  const time = hours.end ? `${hours.start}–${hours.end}` : hours.start;
  const start = new Date(startsAt);
  if (start.toTimeString().startsWith(hours.start)) return time;
  const zoned = new Intl.DateTimeFormat(locale, { timeZone: hours.zone, timeZoneName: "short" });
  const zone = zoned.formatToParts(start).find(({ type }) => type === "timeZoneName");
  return `${time} ${zone?.value}`;
}

export function useWhen(): (day: Dated) => When {
  const t = useTranslations("matchDay.schedule");
  const format = useFormatter();
  const locale = useLocale();

  function nearOf({ playedOn, hours }: Dated): string | null {
    if (playedOn === addDays(dateOfPlay(), 1)) return t("tomorrow");
    if (playedOn !== dateOfPlay()) return null;
    return t(hours && hours.start >= "17:00" ? "tonight" : "today");
  }

  return (day) => {
    const date = new Date(day.playedOn);
    const year = day.playedOn.slice(0, 4) === dateOfPlay().slice(0, 4) ? undefined : "numeric";
    const month = { month: "short", timeZone: "UTC" } as const;
    const weekday = format.dateTime(date, { weekday: "short", timeZone: "UTC" });
    return {
      date: t("date", { date: format.dateTime(date, { ...month, year, day: "numeric" }), weekday }),
      month: format.dateTime(date, month),
      weekday,
      near: nearOf(day),
      time: timeOf(day, locale),
    };
  };
}
