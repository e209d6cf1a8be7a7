import type { ReactNode } from "react";
import { useSeason } from "../../features/league/seasons/season.ts";
import { StandingsTab } from "../../features/league/standings/standings-tab.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { ChosenPoints } from "./chosen-points.tsx";

export function StandingsPage(): ReactNode {
  const { season } = useSeason();
  return (
    <Page title={season.name} subtitle={season.competition}>
      <StandingsTab />
      <ChosenPoints />
    </Page>
  );
}
