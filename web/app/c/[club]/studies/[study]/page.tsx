export { StudyPage as default } from "../../../../../features/coach/studies/study-page.tsx";
