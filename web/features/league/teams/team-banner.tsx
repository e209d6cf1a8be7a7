import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TeamProfile } from "../../../../services/league/profiles/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { PlayerName } from "../../../shared/people/names.tsx";
import { usePortraits } from "../../../shared/people/portraits.tsx";
import { Banner } from "../../../shared/ui/banner.tsx";
import { Headlines } from "../../../shared/ui/honours.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";
import { EditableCrest } from "../../club/portraits/editable.tsx";
import styles from "../../statistics/career/career.module.css";
import { Honours } from "../../statistics/career/honours.tsx";
import { NextDay } from "../../statistics/career/next-day.tsx";
import { useMainFigures } from "../../statistics/career/words.ts";
import { seasonName } from "../words.ts";
import { TeamCardButton } from "./team-card.tsx";

/** Who a team is, and how its season goes. */
export function TeamBanner({ profile }: { profile: TeamProfile }): ReactNode {
  const t = useTranslations("career");
  const { club } = useAddress();
  const figures = useMainFigures()(profile, "team");
  const { team, season, coach } = profile;
  return (
    <Banner colour={usePortraits().colourOf(team)} className={styles.banner}>
      <TabTitle title={team.name} />
      <div className={styles.half}>
        <header className={styles.who}>
          <EditableCrest team={team} coachId={coach?.id} />
          <div>
            <h1>{team.name}</h1>
            <Link href={`/c/${club}/seasons/${season.id}?of=teams`}>{seasonName(season)}</Link>
            {coach && (
              <small>
                {t("team.coach")} <PlayerName player={coach} />
              </small>
            )}
          </div>
        </header>
        {figures.length > 0 && <Headlines figures={figures} />}
        {figures.length === 0 && <p className={styles.hint}>{t("notYet")}</p>}
        <Honours {...profile} kind="team">
          <TeamCardButton profile={profile} />
        </Honours>
      </div>
      <div className={styles.half}>
        {!season.closed && <NextDay whose={{ team: team.id }} season={season.id} />}
      </div>
    </Banner>
  );
}
