export { ConsolePage as default } from "../../../../../../features/judge/console/console-page.tsx";
