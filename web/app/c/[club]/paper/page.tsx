export { PaperPage as default } from "../../../../features/judge/paper/paper-page.tsx";
