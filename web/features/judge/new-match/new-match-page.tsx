"use client";

import type { ReactNode } from "react";
import { GameChooser, useUsualGame } from "../../../games/club-games.tsx";
import { findPageGame } from "../../../games/index.ts";
import { WithGamePart } from "../../../games/with-game.tsx";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { writeStored } from "../../../shared/storage.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { regulationsOf, useRegulations } from "../../league/regulations/use-regulations.ts";
import { usePlacing } from "../../league/seasons/use-placing.ts";
import { JudgesOnly } from "../judges-only.tsx";
import { newMatchDraft } from "./match-form.tsx";

/** The form of the game in the address, or else of the one last chosen on this device. */
function GameForm({ club }: { club: string }): ReactNode {
  const usual = useUsualGame();
  const game = findPageGame(useQuery(["game"]).game) ?? usual;
  const placing = usePlacing(game.id, `${newMatchDraft}/placing/${game.id}`);
  const reply = useRegulations(club, game.id);

  function choose(id: string): void {
    writeStored("game", id);
    setQuery({ game: id });
  }

  const chooser = <GameChooser offersOthers value={game.id} onChange={choose} />;
  return (
    <WithGamePart game={game} part={game.newMatch}>
      {(NewMatch) => (
        <Await reply={reply}>
          {(inForce) => (
            <NewMatch
              club={club}
              game={game.id}
              chooser={chooser}
              placing={placing}
              regulations={regulationsOf(inForce, placing.value.seasonId)}
            />
          )}
        </Await>
      )}
    </WithGamePart>
  );
}

export function NewMatchPage(): ReactNode {
  return <JudgesOnly>{(club) => <GameForm club={club} />}</JudgesOnly>;
}
