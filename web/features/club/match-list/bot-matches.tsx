import { type ReactNode, Suspense } from "react";
import { pageGames } from "../../../games/index.ts";

/** A button for each game that one person can start against bots. */
export function BotMatches(): ReactNode {
  return (
    <Suspense>
      {pageGames.map(({ id, AgainstBots }) => AgainstBots && <AgainstBots key={id} />)}
    </Suspense>
  );
}
