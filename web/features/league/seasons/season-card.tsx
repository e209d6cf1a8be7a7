import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ListedSeason } from "../../../../services/league/seasons/replies.ts";
import type { Standings } from "../../../../services/league/standings/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useApi } from "../../../shared/api/use-api.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { LeaderList, Podium } from "../../../shared/people/leaders.tsx";
import { Banner } from "../../../shared/ui/banner.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { leadersOf } from "../standings/figures.ts";
import { seasonName } from "../words.ts";
import styles from "./season-list.module.css";

function Heading({ season }: { season: ListedSeason }): ReactNode {
  const t = useTranslations("seasons");
  const say = useWording();
  const day = useDay();
  const { club } = useAddress();
  const { id, game, matches, drafts, from, to, closed } = season;
  const days = [...new Set([from, to])].flatMap((date) => (date ? day(date) : [])).join(" – ");
  return (
    <header className={styles.heading}>
      <div>
        <h2>
          <Link href={`/c/${club}/seasons/${id}`}>{seasonName(season)}</Link>
        </h2>
        <small>{dotted(say(pageGame(game).name), t("counted", { matches }), days)}</small>
      </div>
      {closed && <Tag>{t("closed")}</Tag>}
      {!closed && drafts > 0 && <Tag tone="warning">{t("drafts", { drafts })}</Tag>}
    </header>
  );
}

interface Props {
  season: ListedSeason;
  /** How much of its table it shows. */
  shows: "podium" | "leaders" | "nothing";
}

/** One season of the list. Anywhere on it but a name opens the season. */
export function SeasonCard({ season, shows }: Props): ReactNode {
  const label = useTranslations("seasons.standings")("podium");
  const path = `/api/clubs/${useAddress().club}/seasons/${season.id}/standings`;
  const standings = useApi<Standings>(shows !== "nothing" && season.matches > 0 ? path : null).data;
  const kind = standings?.teams.some(({ played }) => played > 0) ? "teams" : "players";
  const leaders = standings ? leadersOf(standings, kind) : [];
  if (shows === "podium") {
    return (
      <Banner className={styles.first}>
        <Heading season={season} />
        <Podium leaders={leaders} label={label} />
      </Banner>
    );
  }
  return (
    <Card className={styles.season}>
      <Heading season={season} />
      {leaders.length > 0 && <LeaderList leaders={leaders.slice(0, 3)} label={label} />}
    </Card>
  );
}
