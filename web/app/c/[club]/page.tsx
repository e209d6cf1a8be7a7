export { ClubHome as default } from "../../../features/club/home/club-home.tsx";
