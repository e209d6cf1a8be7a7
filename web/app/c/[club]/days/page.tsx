export { DayList as default } from "../../../../match-day/day-list.tsx";
