export { StudiesPage as default } from "../../../../features/coach/studies/studies-page.tsx";
