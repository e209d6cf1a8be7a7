export { ReplayPage as default } from "../../../../../playback/replay-page.tsx";
