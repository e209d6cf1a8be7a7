import { boardFault, seatsOf } from "../../../services/games/werewolf/rules/board.ts";
import type { DayGame } from "../../features/league/match-days/game.ts";
import { blankDraft, makeSetUp, readSetUp } from "./new-match/draft.ts";
import { SetUpEditor } from "./new-match/set-up.tsx";

export const matchDay: DayGame = {
  usualSetUp: makeSetUp(blankDraft()),
  SetUpEditor,
  seatsOf: (setUp) => seatsOf(readSetUp(setUp).board),
  faultOf: (setUp) => boardFault(readSetUp(setUp).board)?.message,
};
