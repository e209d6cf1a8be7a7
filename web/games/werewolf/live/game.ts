import { boardFault } from "../../../../services/games/werewolf/rules/board.ts";
import { noRegulations } from "../../../features/league/regulations/use-regulations.ts";
import type { RoomGame } from "../../../features/room/game.ts";
import { werewolfClocks } from "../clock-names.ts";
import { readSetUp } from "../new-match/draft.ts";
import { SetUpEditor, SetUpSummary, setUpUnder } from "../new-match/set-up.tsx";
import { Announcer } from "./announcer.tsx";
import { Match } from "./match.tsx";
import { Outcome } from "./outcome.tsx";

export const werewolfRoom: RoomGame = {
  ...werewolfClocks,
  usualSetUp: setUpUnder(noRegulations),
  setUpUnder,
  setUpFault: (setUp) => boardFault(readSetUp(setUp).board)?.message ?? null,
  SetUpEditor,
  SetUpSummary,
  Match,
  Outcome,
  hasBallots: true,
  Announcer,
};
