export { ScreenPage as default } from "../../../../../../features/judge/screen/screen-page.tsx";
