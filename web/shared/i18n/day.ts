import { useFormatter } from "next-intl";

/** Writes a calendar date, `2026-03-06`, as the same day in every time zone. */
export function useDay(): (date: string) => string {
  const format = useFormatter();
  return (date) => format.dateTime(new Date(date), { dateStyle: "medium", timeZone: "UTC" });
}

/** Writes an instant on the reader's own clock. */
export function useMoment(): (at: string) => string {
  const format = useFormatter();
  return (at) => format.dateTime(new Date(at), { dateStyle: "medium", timeStyle: "short" });
}
