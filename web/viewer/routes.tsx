import { usePathname } from "next/navigation";
import type { ComponentType, ReactNode } from "react";
import { ShownSeason, useSeasonReply } from "../features/league/seasons/season.ts";
import { hasPage } from "../shared/address/host.ts";
import { NotFound } from "../shared/frame/not-found.tsx";
import { withMessages } from "../shared/i18n/with-messages.tsx";
import { Await } from "../shared/ui/failure.tsx";
import { onDemand } from "../shared/ui/on-demand.tsx";
import { HomePage } from "./pages/home.tsx";
import { MatchesPage } from "./pages/matches.tsx";
import { PlayersPage } from "./pages/players.tsx";
import { site } from "./site.ts";

/** By the path after the club's. */
const pages: Readonly<Record<string, ComponentType>> = {
  "": HomePage,
  "seasons/ID": onDemand(async () => (await import("./pages/standings.tsx")).StandingsPage),
  days: onDemand(async () => (await import("./pages/schedule.tsx")).SchedulePage),
  "days/ID": onDemand(async () => (await import("./pages/schedule.tsx")).DayPage),
  matches: MatchesPage,
  "matches/ID": onDemand(async () => {
    return withMessages((await import("../features/replay/replay-page.tsx")).ReplayPage, "lessons");
  }),
  teams: onDemand(async () => {
    return withMessages((await import("./pages/teams.tsx")).TeamsPage, "judge", "statistics");
  }),
  "teams/ID": onDemand(async () => {
    return withMessages(
      (await import("../features/league/teams/team-page.tsx")).TeamPage,
      "judge",
      "statistics",
    );
  }),
  players: PlayersPage,
  "players/ID": onDemand(async () => {
    return withMessages((await import("./pages/player.tsx")).PlayerPage, "statistics");
  }),
};

export function CurrentPage(): ReactNode {
  const path = usePathname();
  const season = useSeasonReply(site.season);
  const [, , , section = "", id] = path.split("/");
  const Page = hasPage(path) && pages[id ? `${section}/ID` : section];
  if (!Page) return <NotFound />;
  return (
    <Await reply={season}>
      {(shown) => (
        <ShownSeason value={shown}>
          <Page />
        </ShownSeason>
      )}
    </Await>
  );
}
