export { DayPage as default } from "../../../../../features/league/match-day/day-page.tsx";
