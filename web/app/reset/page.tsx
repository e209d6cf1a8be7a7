export { Reset as default } from "../../features/club/account/reset.tsx";
