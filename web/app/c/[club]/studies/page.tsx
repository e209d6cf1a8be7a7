export { StudiesPage as default } from "../../../../studies/studies-page.tsx";
