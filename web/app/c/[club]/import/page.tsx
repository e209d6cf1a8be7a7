export { ImportPage as default } from "../../../../features/club/import/import-page.tsx";
