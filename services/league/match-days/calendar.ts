import ical, { type ICalEventData } from "ical-generator";
import type { Language } from "../../engine/wording.ts";
import type { Day } from "./day.ts";
import { spanOf } from "./hours.ts";

const words = {
  matchDay: { en: "match day", zh: "比赛日" },
  simulated: { en: "Simulated data", zh: "模拟数据" },
};

interface CalendarClub {
  readonly name: string;
  readonly demo: boolean;
}

function eventOf(day: Day, club: CalendarClub, language: Language): ICalEventData {
  const { playedOn, hours, within } = day;
  const subject = within[0] ?? club.name;
  const about = [club.name, ...within];
  const lines = [
    club.demo && words.simulated[language],
    about.join(" · "),
    day.due.map(({ name }) => name).join(" / "),
  ];
  return {
    // A calendar that has the day already replaces it, if the sequence has grown.
    id: `${day.id}@fupan`,
    sequence: day.version,
    ...(hours ? spanOf(playedOn, hours) : { start: new Date(playedOn), allDay: true }),
    summary: `${subject} ${day.title ?? words.matchDay[language]}`,
    location: day.place,
    description: lines.filter(Boolean).join("\n"),
  };
}

/** An iCalendar file. Its times are in UTC, and a day with no time takes its whole date. */
export function calendarOf(days: readonly Day[], club: CalendarClub, language: Language): string {
  const prodId = { company: "Fupan", product: "Fupan", language: language.toUpperCase() };
  const events = days.map((day) => eventOf(day, club, language));
  return `${ical({ prodId, events }).toString()}\r\n`;
}
