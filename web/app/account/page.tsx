export { AccountPage as default } from "../../features/club/account/account-page.tsx";
