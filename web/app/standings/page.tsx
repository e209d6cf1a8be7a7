export { PublishedPage as default } from "../../features/league/seasons/standings/published-page.tsx";
