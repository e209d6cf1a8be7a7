export { Claim as default } from "../../features/club/account/claim.tsx";
