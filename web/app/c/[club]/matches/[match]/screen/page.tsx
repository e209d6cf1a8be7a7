export { ScreenPage as default } from "../../../../../../screen/screen-page.tsx";
