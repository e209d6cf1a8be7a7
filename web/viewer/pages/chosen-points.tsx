import type { ReactNode } from "react";
import { PointsDialog } from "../../features/league/points/points-dialog.tsx";
import { useSeason } from "../../features/league/seasons/season.ts";
import { pageGame } from "../../games/index.ts";
import { WithGame } from "../../games/with-game.tsx";
import { setQuery, useQuery } from "../../shared/address/query.ts";

/** The points of the match that the address names, over the page. */
export function ChosenPoints(): ReactNode {
  const { season } = useSeason();
  const { match, seat } = useQuery(["match", "seat"]);
  const close = (): void => setQuery({ match: null, seat: null });
  if (!match) return null;
  return (
    <WithGame game={pageGame(season.game)} fallback={null}>
      <PointsDialog match={match} seat={Number(seat)} onClose={close} />
    </WithGame>
  );
}
