export { NewMatchPage as default } from "../../../../features/judge/new-match/new-match-page.tsx";
