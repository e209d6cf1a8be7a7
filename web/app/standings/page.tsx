export { PublishedPage as default } from "../../features/league/standings/published-page.tsx";
