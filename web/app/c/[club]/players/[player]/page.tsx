export { PlayerPage as default } from "../../../../../players/player-page.tsx";
