export { DayList as default } from "../../../../features/league/match-day/day-list.tsx";
