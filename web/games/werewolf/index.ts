import { roleName } from "../../../services/games/werewolf/roles/index.ts";
import { makeBoardKey } from "../../../services/games/werewolf/rules/board.ts";
import { boardName, presets } from "../../../services/games/werewolf/rules/presets.ts";
import { victories } from "../../../services/games/werewolf/words/names.ts";
import { onDemand } from "../../shared/ui/on-demand.tsx";
import type { PageGame } from "../game.ts";

export const werewolfPages: PageGame = {
  id: "werewolf",
  name: { zh: "狼人杀", en: "Werewolf" },
  usualBoards: presets.map(({ board }) => makeBoardKey(board)),
  boardName,
  roleName,
  victories,
  sideTone: (side) => (side === "wolves" || side === "good" ? side : "info"),
  Replay: onDemand(async () => (await import("./replay/replay.tsx")).Replay),
  StepView: onDemand(async () => (await import("./replay/step-view.tsx")).StepView),
  PuzzleBoard: onDemand(async () => (await import("./replay/puzzle-board.tsx")).PuzzleBoard),
  Screen: onDemand(async () => (await import("./screen/screen.tsx")).Screen),
  NewMatch: onDemand(async () => (await import("./new-match/new-match-form.tsx")).NewMatchForm),
  Console: onDemand(async () => (await import("./console/console.tsx")).Console),
};
