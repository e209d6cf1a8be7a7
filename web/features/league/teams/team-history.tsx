import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TeamProfile } from "../../../../services/league/profiles/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { PlayerName, TeamName } from "../../../shared/people/names.tsx";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { seasonName } from "../words.ts";
import styles from "./teams.module.css";

export function Transfers({ profile: { transfers } }: { profile: TeamProfile }): ReactNode {
  const t = useTranslations("career.team");
  const day = useDay();
  if (transfers.length === 0) return null;
  return (
    <Card title={t("transfers")}>
      <ul className={styles.list}>
        {transfers.map(({ player, since, way, other }) => (
          <li key={`${player.id} ${since}`} className={styles.transfer}>
            <PlayerName player={player} />
            <span className={styles.hint}>{t(`${other ? "between" : "free"}.${way}`)}</span>
            {other && <TeamName team={other} />}
            <small>{day(since)}</small>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function OtherSeasons({ profile }: { profile: TeamProfile }): ReactNode {
  const t = useTranslations("career.team");
  const { club } = useAddress();
  const others = profile.seasons.filter(({ id }) => id !== profile.season.id);
  if (others.length === 0) return null;
  return (
    <Card title={t("otherSeasons")}>
      <div className={styles.buttons}>
        {others.map((season) => (
          <ButtonLink key={season.id} href={`/c/${club}/teams/${season.teamId}`}>
            {seasonName(season)}
          </ButtonLink>
        ))}
      </div>
    </Card>
  );
}
