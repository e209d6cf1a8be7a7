export { Reset as default } from "../../account/reset.tsx";
