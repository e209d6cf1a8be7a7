import { ArrowLeft, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClubGames } from "../../../games/club-games.tsx";
import type { PageGame } from "../../../games/game.ts";
import { pageGames } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { ClubRegulations } from "../../league/regulations/club-regulations.tsx";
import styles from "./settings.module.css";

export const gamesWithLeagues = pageGames.filter(({ regulations }) => regulations);

/** Leads to each game's. */
export function RegulationsCard(): ReactNode {
  const t = useTranslations("regulations");
  const say = useWording();
  const { club } = useAddress();
  const games = useClubGames().filter((game) => gamesWithLeagues.includes(game));
  if (games.length === 0) return null;
  return (
    <Card title={t("title")}>
      <div className={styles.choice}>
        <p className={styles.note}>{t("club.hint")}</p>
        {games.map(({ id, name }) => (
          <ButtonLink
            key={id}
            icon={ScrollText}
            href={withQuery(`/c/${club}/settings`, { regulations: id })}
          >
            {t("ofGame", { game: say(name) })}
          </ButtonLink>
        ))}
      </div>
    </Card>
  );
}

export function RegulationsPage({ game }: { game: PageGame }): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const back = (
    <ButtonLink icon={ArrowLeft} href={`/c/${useAddress().club}/settings`}>
      {t("settings.title")}
    </ButtonLink>
  );
  return (
    <Page title={t("regulations.ofGame", { game: say(game.name) })} actions={back}>
      <ClubRegulations game={game} />
    </Page>
  );
}
