import { CalendarPlus } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { calendarFile } from "../../../../../services/exchange/site/constants.ts";
import type { ScheduleQuery } from "../../../../../services/league/match-days/requests.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { isPublished } from "../../../../shared/address/host.ts";
import { linkKey } from "../../../../shared/address/key.ts";
import { withQuery } from "../../../../shared/address/query.ts";
import { buttonClass } from "../../../../shared/ui/button.tsx";
import { schedulePath } from "./use-schedule.ts";

/** Downloads the days of a season, a team or a player, or one day, as an `.ics` file. */
export function CalendarLink(
  filter: Pick<ScheduleQuery, "season" | "team" | "player" | "day">,
): ReactNode {
  const t = useTranslations("matchDay.schedule");
  const language = useLocale();
  const { club } = useAddress();
  if (isPublished && (filter.team || filter.player)) return null;
  const href = isPublished
    ? calendarFile(language, filter.day)
    : withQuery(`${schedulePath(club)}.ics`, { ...filter, language, key: linkKey() });
  return (
    <a className={buttonClass({ variant: "quiet" })} href={href} download>
      <CalendarPlus />
      {t("calendar")}
    </a>
  );
}
