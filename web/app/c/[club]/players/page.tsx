export { PlayerList as default } from "../../../../features/statistics/players/player-list.tsx";
