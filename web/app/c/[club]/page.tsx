export { ClubHome as default } from "../../../home/club-home.tsx";
