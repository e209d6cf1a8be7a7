export { DayPage as default } from "../../../../../features/league/match-days/day-page.tsx";
