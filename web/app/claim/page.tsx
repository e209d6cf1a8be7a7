export { Claim as default } from "../../account/claim.tsx";
