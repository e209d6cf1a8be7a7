export { PaperPage as default } from "../../../../paper/paper-page.tsx";
