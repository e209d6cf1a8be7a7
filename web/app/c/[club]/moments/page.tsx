export { MomentsPage as default } from "../../../../moments/moments-page.tsx";
