import type { ListedDay, Schedule } from "../../../../../services/league/match-days/replies.ts";
import type { ScheduleQuery } from "../../../../../services/league/match-days/requests.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { withQuery } from "../../../../shared/address/query.ts";
import { type Loaded, useApi } from "../../../../shared/api/use-api.ts";
import { dateOfPlay } from "../../../judge/new-match/draft.ts";

export function schedulePath(club: string): string {
  return `/api/clubs/${club}/schedule`;
}

/** Only a short list depends on the reader's date. A whole one keeps the same address every day. */
export function useSchedule(
  filter: Omit<ScheduleQuery, "today">,
  options?: { refreshInterval: number },
): Loaded<Schedule> {
  const today = filter.limit ? dateOfPlay() : null;
  return useApi<Schedule>(
    withQuery(schedulePath(useAddress().club), { ...filter, today }),
    options,
  );
}

/** Each has the nearest first. Today's are upcoming until 06:00 tomorrow. */
export function splitDays(days: readonly ListedDay[]): Record<"upcoming" | "past", ListedDay[]> {
  const today = dateOfPlay();
  return {
    upcoming: days.filter(({ playedOn }) => playedOn >= today),
    past: days.filter(({ playedOn }) => playedOn < today).reverse(),
  };
}
