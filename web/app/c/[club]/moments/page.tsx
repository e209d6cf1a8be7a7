export { MomentsPage as default } from "../../../../features/coach/moments/moments-page.tsx";
