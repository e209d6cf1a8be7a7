import { boardFault, seatsOf } from "../../../services/games/werewolf/rules/board.ts";
import type { DayGame } from "../../features/league/match-days/game.ts";
import { noRegulations } from "../../features/league/regulations/use-regulations.ts";
import { readSetUp } from "./new-match/draft.ts";
import { SetUpEditor, setUpUnder } from "./new-match/set-up.tsx";

export const matchDay: DayGame = {
  usualSetUp: setUpUnder(noRegulations),
  setUpUnder,
  SetUpEditor,
  seatsOf: (setUp) => seatsOf(readSetUp(setUp).board),
  faultOf: (setUp) => boardFault(readSetUp(setUp).board)?.message,
};
