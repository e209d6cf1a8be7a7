export { ReplayPage as default } from "../../../../../features/replay/replay-page.tsx";
