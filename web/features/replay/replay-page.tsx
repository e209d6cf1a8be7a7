"use client";

import { type ReactNode, useState } from "react";
import { isEnded } from "../../../services/engine/history/status.ts";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { pageGame } from "../../games/index.ts";
import { WithGame, WithGamePart } from "../../games/with-game.tsx";
import { useAddress } from "../../shared/address/address.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { withMessages } from "../../shared/i18n/with-messages.tsx";
import { SeatingContext } from "../../shared/people/seating.tsx";
import { Await } from "../../shared/ui/failure.tsx";
import { onDemand } from "../../shared/ui/on-demand.tsx";

/** In milliseconds. */
const lookAgain = 4_000;

const ResultPage = onDemand(async () =>
  withMessages(
    (await import("../judge/result/result-page.tsx")).ResultPage,
    "club",
    "judge",
    "league",
    "statistics",
  ),
);

function GameReplay({ match }: { match: MatchReply }): ReactNode {
  const game = pageGame(match.game);
  if (match.resultOnly && match.view === "full") {
    return (
      <WithGame game={game}>
        <ResultPage match={match} />
      </WithGame>
    );
  }
  return (
    <WithGamePart game={game} part={game.replay} messages={game.replayMessages}>
      {(Replay) => <Replay match={match} />}
    </WithGamePart>
  );
}

/** A finished match is read once, and stepped through in the page. A running one is followed. */
export function ReplayPage(): ReactNode {
  const { club, match } = useAddress();
  const [following, setFollowing] = useState(false);
  const reply = useApi<MatchReply>(`/api/clubs/${club}/matches/${match}`, {
    refreshInterval: following ? lookAgain : 0,
  });
  const running = reply.data !== undefined && !isEnded(reply.data);
  if (following !== running) setFollowing(running);
  return (
    <Await reply={reply}>
      {(data) => (
        <SeatingContext value={data.players}>
          <GameReplay match={data} />
        </SeatingContext>
      )}
    </Await>
  );
}
