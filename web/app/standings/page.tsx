export { PublishedPage as default } from "../../seasons/standings/published-page.tsx";
