export { PlayerList as default } from "../../../../players/player-list.tsx";
