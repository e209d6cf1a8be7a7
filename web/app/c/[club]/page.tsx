export { MatchList as default } from "../../../match-list/match-list.tsx";
