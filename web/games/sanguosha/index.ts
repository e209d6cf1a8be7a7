import { lazy } from "react";
import { boardName } from "../../../services/games/sanguosha/rules/board.ts";
import { type Identity, identities } from "../../../services/games/sanguosha/rules/options.ts";
import { identityNames, victories } from "../../../services/games/sanguosha/words/identities.ts";
import { onDemand } from "../../shared/ui/on-demand.tsx";
import type { PageGame } from "../game.ts";

export const sanguoshaPages: PageGame = {
  id: "sanguosha",
  name: { zh: "三国杀", en: "Sanguosha" },
  usualBoards: ["5", "8"],
  boardName,
  roleName: (role) => identityNames[role as Identity],
  victories,
  sideTone: (side) => identities.find((identity) => identity === side) ?? "plain",
  AgainstBots: lazy(async () => ({
    default: (await import("./live/against-bots.tsx")).AgainstBots,
  })),
  Replay: onDemand(async () => (await import("./replay/replay.tsx")).Replay),
  StepView: onDemand(async () => (await import("./replay/step-view.tsx")).StepView),
  PuzzleBoard: onDemand(async () => (await import("./replay/puzzle-board.tsx")).PuzzleBoard),
  Screen: onDemand(async () => (await import("./screen/screen.tsx")).Screen),
  NewMatch: onDemand(async () => (await import("./new-match/new-match-form.tsx")).NewMatchForm),
  Console: onDemand(async () => (await import("./console/console.tsx")).Console),
};
