export { SignIn as default } from "../../account/sign-in.tsx";
