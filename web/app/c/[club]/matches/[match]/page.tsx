export { ReplayPage as default } from "../../../../../replay/replay-page.tsx";
