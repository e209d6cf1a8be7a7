export { DayPage as default } from "../../../../../match-day/day-page.tsx";
