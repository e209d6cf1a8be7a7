export { SeasonList as default } from "../../../../features/league/seasons/season-list.tsx";
