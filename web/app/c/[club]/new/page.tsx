export { NewMatchPage as default } from "../../../../new-match/new-match-page.tsx";
