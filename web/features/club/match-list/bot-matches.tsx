import type { ReactNode } from "react";
import { pageGames } from "../../../games/index.ts";
import { WithGamePart } from "../../../games/with-game.tsx";

/** A button for each game that one person can start against bots. */
export function BotMatches(): ReactNode {
  return pageGames.map(
    (game) =>
      game.againstBots && (
        <WithGamePart key={game.id} game={game} part={game.againstBots} fallback={null}>
          {(AgainstBots) => <AgainstBots />}
        </WithGamePart>
      ),
  );
}
