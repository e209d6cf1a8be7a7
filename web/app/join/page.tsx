export { Join as default } from "../../features/club/account/join.tsx";
