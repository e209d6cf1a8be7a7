export { Home as default } from "../features/club/home/home.tsx";
