export { PlayerPage as default } from "../../../../../features/statistics/players/player-page.tsx";
