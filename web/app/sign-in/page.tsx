export { SignIn as default } from "../../features/club/account/sign-in.tsx";
