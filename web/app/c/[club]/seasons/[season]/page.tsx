export { SeasonPage as default } from "../../../../../features/league/seasons/season-page.tsx";
