import type { ReactNode } from "react";
import { PointsDialog } from "../../features/league/points/points-dialog.tsx";
import { useSeason } from "../../features/league/seasons/season.ts";
import { StandingsTab } from "../../features/league/standings/standings-tab.tsx";
import { pageGame } from "../../games/index.ts";
import { WithGame } from "../../games/with-game.tsx";
import { setQuery, useQuery } from "../../shared/address/query.ts";
import { Page } from "../../shared/ui/page.tsx";

export function StandingsPage(): ReactNode {
  const { season } = useSeason();
  const { match, seat } = useQuery(["match", "seat"]);
  const close = (): void => setQuery({ match: null, seat: null });
  return (
    <Page title={season.name} subtitle={season.competition}>
      <StandingsTab />
      {match && (
        <WithGame game={pageGame(season.game)} fallback={null}>
          <PointsDialog match={match} seat={Number(seat)} onClose={close} />
        </WithGame>
      )}
    </Page>
  );
}
