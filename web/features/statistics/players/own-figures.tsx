import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerStatistics } from "../../../../services/statistics/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { FigureDialog } from "../figure-dialog.tsx";
import { Filtered, isNarrowed, NothingFits } from "../filtered.tsx";
import { Filters, matchFilters } from "../filters.tsx";
import { Unplayed } from "../game-choice.tsx";
import { PlayerFigures } from "./player-figures.tsx";
import styles from "./player-page.module.css";
import { usePlayerReply } from "./use-player.ts";

export function OwnFigures({ withBots }: { withBots: number }): ReactNode {
  const t = useTranslations("players");
  const { player } = useAddress();
  const filter = useQuery(matchFilters);
  const reply = usePlayerReply<PlayerStatistics>("statistics", filter);
  const played = reply.error || reply.isLoading ? undefined : reply.data?.statistics.matches;
  if (played === 0 && !isNarrowed(filter)) return <Unplayed withBots={withBots} />;

  function figures(own: PlayerStatistics): ReactNode {
    if (own.statistics.matches === 0) {
      return <NothingFits title={t("nothingFits")} filter={filter} />;
    }
    const scope = { ...filter, player };
    return (
      <>
        <PlayerFigures {...own} filter={scope} />
        <FigureDialog statistics={own.statistics} filter={scope} />
      </>
    );
  }

  return (
    <>
      <Filters>
        <p className={styles.played} aria-live="polite">
          {played !== undefined && t("played", { played })}
        </p>
      </Filters>
      <Filtered reply={reply} filter={filter}>
        {figures}
      </Filtered>
    </>
  );
}
