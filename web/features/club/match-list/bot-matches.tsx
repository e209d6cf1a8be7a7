import type { ReactNode } from "react";
import { useClubGames } from "../../../games/club-games.tsx";
import { WithGamePart } from "../../../games/with-game.tsx";

/** A button for each of the club's games that one person can start against bots. */
export function BotMatches(): ReactNode {
  return useClubGames().map(
    (game) =>
      game.againstBots && (
        <WithGamePart key={game.id} game={game} part={game.againstBots} fallback={null}>
          {(AgainstBots) => <AgainstBots />}
        </WithGamePart>
      ),
  );
}
