import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Career } from "../../../../services/league/profiles/replies.ts";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGame } from "../../../games/with-game.tsx";
import { mayRead, useClub } from "../../../shared/api/use-club.ts";
import { TeamName } from "../../../shared/people/names.tsx";
import { Crest } from "../../../shared/people/portrait.tsx";
import { usePortraits } from "../../../shared/people/portraits.tsx";
import { Banner } from "../../../shared/ui/banner.tsx";
import { Headlines } from "../../../shared/ui/honours.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";
import { EditableFace } from "../../club/portraits/editable.tsx";
import { seasonName } from "../../league/words.ts";
import styles from "./career.module.css";
import { BestRoles, RecentForm } from "./form.tsx";
import { Honours } from "./honours.tsx";
import { NextDay } from "./next-day.tsx";
import { PlayerCardButton } from "./player-card.tsx";
import { useMainFigures } from "./words.ts";

interface Props {
  career: Career;
  /** Such as their other names. */
  note?: string | null;
  /** Stands in for the season's name. */
  seasonChoice?: ReactNode;
}

/** A player's own link does not open their team's page. */
function OwnTeam({ team }: { team: NamedRef }): ReactNode {
  const club = useClub().data;
  if (club && mayRead(club)) return <TeamName team={team} size={22} />;
  return (
    <span>
      <Crest team={team} size={22} /> {team.name}
    </span>
  );
}

/** Who a player is, and how their season goes. */
export function PlayerBanner({ career, note, seasonChoice }: Props): ReactNode {
  const t = useTranslations("career");
  const { colourOf } = usePortraits();
  const figures = useMainFigures()(career, "player");
  const { player, team, season } = career;
  return (
    <Banner colour={team ? colourOf(team) : undefined} className={styles.banner}>
      <TabTitle title={player.name} />
      <div className={styles.half}>
        <header className={styles.who}>
          <EditableFace player={player} />
          <div>
            <h1>{player.name}</h1>
            {team && <OwnTeam team={team} />}
            {note && <small>{note}</small>}
            {seasonChoice ?? (season && <small>{seasonName(season)}</small>)}
          </div>
        </header>
        {figures.length > 0 && <Headlines figures={figures} />}
        {figures.length === 0 && season && <p className={styles.hint}>{t("notYet")}</p>}
        <Honours {...career} kind="player">
          <PlayerCardButton career={career} />
        </Honours>
      </div>
      <div className={styles.half}>
        <WithGame game={pageGame(career.game)} fallback={null}>
          <RecentForm form={career.form} />
          <BestRoles roles={career.roles} />
        </WithGame>
        {!player.erased && <NextDay whose={{ player: player.id }} season={season?.id} />}
      </div>
    </Banner>
  );
}
