export { Join as default } from "../../account/join.tsx";
