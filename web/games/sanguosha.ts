import { lazy } from "react";
import { boardName } from "../../services/games/sanguosha/board.ts";
import { type Identity, identities } from "../../services/games/sanguosha/options.ts";
import { identityNames, victories } from "../../services/games/sanguosha/words/identities.ts";
import type { PageGame } from "./game.ts";
import { onDemand } from "./on-demand.tsx";

export const sanguoshaPages: PageGame = {
  id: "sanguosha",
  name: { zh: "三国杀", en: "Sanguosha" },
  usualBoards: ["5", "8"],
  boardName,
  roleName: (role) => identityNames[role as Identity],
  victories,
  sideTone: (side) => identities.find((identity) => identity === side) ?? "plain",
  AgainstBots: lazy(async () => ({
    default: (await import("../sanguosha/live/against-bots.tsx")).AgainstBots,
  })),
  Replay: onDemand(async () => (await import("../sanguosha/replay/replay.tsx")).Replay),
  Still: onDemand(async () => (await import("../sanguosha/replay/still.tsx")).Still),
  PuzzleBoard: onDemand(
    async () => (await import("../sanguosha/replay/puzzle-board.tsx")).PuzzleBoard,
  ),
  Screen: onDemand(async () => (await import("../sanguosha/screen.tsx")).Screen),
  NewMatch: onDemand(async () => (await import("../sanguosha/console/new-match.tsx")).NewMatch),
  Console: onDemand(async () => (await import("../sanguosha/console/console.tsx")).Console),
};
