export { SeasonList as default } from "../../../../seasons/season-list.tsx";
