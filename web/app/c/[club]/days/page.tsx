export { DayList as default } from "../../../../features/league/match-days/day-list.tsx";
