export { SeasonPage as default } from "../../../../../seasons/season-page.tsx";
