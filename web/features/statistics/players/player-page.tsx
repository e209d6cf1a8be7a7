"use client";

import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerProfile } from "../../../../services/clubs/players/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { ClaimButton } from "../../club/player-actions/claim-button.tsx";
import { PlayerActions } from "../../club/player-actions/player-actions.tsx";
import { GameSwitch, useGameChoice, WithFigures } from "../game-choice.tsx";
import { Findings } from "./findings/findings.tsx";
import { OwnFigures } from "./own-figures.tsx";
import { Pairs } from "./pairs.tsx";
import styles from "./player-list.module.css";
import { PlayerRatings } from "./ratings/player-ratings.tsx";
import { useView, ViewChoice } from "./view-choice.tsx";

const views = ["figures", "ratings", "pairs", "findings"] as const;
const contents = { figures: OwnFigures, ratings: PlayerRatings, pairs: Pairs, findings: Findings };

export function PlayerPage(): ReactNode {
  const t = useTranslations("players");
  const words = useTranslations("people");
  const { club, player: id } = useAddress();
  // Read apart from the figures, so that the name stays when a filter is refused.
  const profile = useApi<PlayerProfile>(`/api/clubs/${club}/players/${id}`);
  const choice = useGameChoice(id);
  const Content = contents[useView(views)];

  function subtitleOf({ erased, merged, aliases }: PlayerProfile): string | null {
    const names = [...merged, ...aliases].map(({ name }) => name).join(" · ");
    if (erased) return words("erased");
    return names ? words("otherNames", { names }) : null;
  }

  function page(player: PlayerProfile): ReactNode {
    const actions = (
      <>
        <ClaimButton player={player} />
        <PlayerActions player={player} />
      </>
    );
    return (
      <Page title={player.name} subtitle={subtitleOf(player)} actions={actions}>
        {choice.blank ? (
          <EmptyState icon={ScrollText} title={t("newcomer")} hint={t("soon")} />
        ) : (
          <>
            <div className={styles.choices}>
              <GameSwitch choice={choice} />
              <ViewChoice views={views} />
            </div>
            <WithFigures choice={choice}>
              <Content withBots={choice.withBots} />
            </WithFigures>
          </>
        )}
      </Page>
    );
  }

  return <Await reply={profile}>{page}</Await>;
}
