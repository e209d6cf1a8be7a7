"use client";

import { ChartColumn } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TeamProfile } from "../../../../services/league/profiles/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import layout from "../../statistics/career/career.module.css";
import { ShownSeason, useSeasonReply } from "../seasons/season.ts";
import { Members } from "./members.tsx";
import { Results } from "./results.tsx";
import { TeamActions } from "./team-actions.tsx";
import { TeamBanner } from "./team-banner.tsx";
import { OtherSeasons, Transfers } from "./team-history.tsx";
import styles from "./teams.module.css";

/** Only a judge's page reads the whole season. */
function Editing({ profile }: { profile: TeamProfile }): ReactNode {
  const club = useClub().data;
  const season = useSeasonReply(club && mayJudge(club) ? profile.season.id : undefined).data;
  const team = season?.teams.find(({ id }) => id === profile.team.id);
  if (!season || !team) return null;
  return (
    <ShownSeason value={season}>
      <TeamActions team={team} variant="plain" />
    </ShownSeason>
  );
}

function Team({ profile }: { profile: TeamProfile }): ReactNode {
  const t = useTranslations("career.team");
  const { club } = useAddress();
  const { team, season, matches } = profile;
  const filter = { game: season.game, season: season.id, team: team.id };
  return (
    <div className={layout.page}>
      <TeamBanner profile={profile} />
      <div className={layout.actions}>
        {matches > 0 && (
          <ButtonLink icon={ChartColumn} href={withQuery(`/c/${club}/statistics`, filter)}>
            {t("statistics")}
          </ButtonLink>
        )}
        <Editing profile={profile} />
      </div>
      <div className={styles.columns}>
        <div className={layout.page}>
          <Members profile={profile} />
          <Transfers profile={profile} />
          <OtherSeasons profile={profile} />
        </div>
        <WithGame game={pageGame(season.game)}>
          <Results profile={profile} />
        </WithGame>
      </div>
    </div>
  );
}

export function TeamPage(): ReactNode {
  const { club, team } = useAddress();
  const reply = useApi<TeamProfile>(`/api/clubs/${club}/teams/${team}`);
  return <Await reply={reply}>{(profile) => <Team key={team} profile={profile} />}</Await>;
}
