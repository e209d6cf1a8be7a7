import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Leaders } from "../../../../services/league/front-page/replies.ts";
import type { StandingsRow } from "../../../../services/league/standings/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { withQuery } from "../../../shared/address/query.ts";
import type { Leader } from "../../../shared/people/leader.ts";
import { LeaderList, Podium } from "../../../shared/people/leaders.tsx";
import { Banner } from "../../../shared/ui/banner.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { holderOf } from "../../league/standings/figures.ts";
import type { ShownKind } from "../../league/standings/view.ts";
import { amount, seasonName } from "../../league/words.ts";
import styles from "./front-page.module.css";
import { Section } from "./section.tsx";

function leaderOf({ ranking }: Leaders, kind: ShownKind, row: StandingsRow): Leader {
  const figure = amount(ranking.by === "average" ? (row.average ?? "–") : row.points);
  return { ...holderOf(row, kind), rank: row.rank, figure };
}

function titleOf({ season, stage }: Leaders): string {
  return dotted(seasonName(season), stage?.name);
}

/** Opens the page when no match day is coming. */
export function LeadersBanner({ leaders }: { leaders: Leaders }): ReactNode {
  const t = useTranslations("frontPage");
  const kind = leaders.teams.length > 0 ? "teams" : "players";
  const rows = leaders[kind].map((row) => leaderOf(leaders, kind, row));
  return (
    <Banner label={titleOf(leaders)}>
      <h2>{titleOf(leaders)}</h2>
      <Podium leaders={rows} label={t("podium")} />
    </Banner>
  );
}

interface TablesProps {
  leaders: Leaders;
  /** Leaves out the teams, which the podium has shown. */
  belowPodium?: boolean;
}

/** The first few teams and players, and the reader's own line if it is further down. */
export function LeaderTables({ leaders, belowPodium }: TablesProps): ReactNode {
  const t = useTranslations("frontPage");
  const { club } = useAddress();
  const { season, stage, own, teams, players } = leaders;
  const isFurther = own !== null && players.every(({ id }) => id !== own.id);
  const tables = {
    teams: belowPodium ? [] : teams,
    players: isFurther ? [...players, own] : players,
  };
  const kinds = (["teams", "players"] as const).filter((kind) => tables[kind].length > 0);
  const href = withQuery(`/c/${club}/seasons/${season.id}`, { stage: stage?.id });
  return (
    <Section title={t("standings")} note={titleOf(leaders)} more={{ href, label: t("whole") }}>
      {kinds.map((kind) => (
        <div key={kind} className={styles.table}>
          {kinds.length > 1 && <h3>{t(kind)}</h3>}
          <LeaderList
            leaders={tables[kind].map((row) => leaderOf(leaders, kind, row))}
            label={t(kind)}
          />
        </div>
      ))}
    </Section>
  );
}
