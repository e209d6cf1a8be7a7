export { ConsolePage as default } from "../../../../../../console/console-page.tsx";
