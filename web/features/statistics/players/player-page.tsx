"use client";

import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerProfile } from "../../../../services/clubs/players/replies.ts";
import type { Career } from "../../../../services/league/profiles/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { ClaimButton } from "../../club/player-actions/claim-button.tsx";
import { PlayerActions } from "../../club/player-actions/player-actions.tsx";
import layout from "../career/career.module.css";
import { PlayerBanner } from "../career/player-banner.tsx";
import { SeasonChoice } from "../career/season-choice.tsx";
import { useCareer } from "../career/use-career.ts";
import { GameSwitch, useGameChoice, WithFigures } from "../game-choice.tsx";
import { Findings } from "./findings/findings.tsx";
import { OwnFigures } from "./own-figures.tsx";
import { Pairs } from "./pairs.tsx";
import styles from "./player-list.module.css";
import { PlayerRatings } from "./ratings/player-ratings.tsx";
import { useView, ViewChoice } from "./view-choice.tsx";

const views = ["figures", "ratings", "pairs", "findings"] as const;
const contents = { figures: OwnFigures, ratings: PlayerRatings, pairs: Pairs, findings: Findings };

function Views({ career }: { career: Career }): ReactNode {
  const t = useTranslations("players");
  const hasPlayed = career.tally.played > 0;
  const choice = useGameChoice(useAddress().player, hasPlayed ? career.game : undefined);
  const Content = contents[useView(views)];
  if (choice.blank) return <EmptyState icon={ScrollText} title={t("newcomer")} hint={t("soon")} />;
  return (
    <>
      <div className={styles.choices}>
        {choice.hasOthers && <GameSwitch choice={choice} />}
        <ViewChoice views={views} />
      </div>
      <WithFigures choice={choice}>
        <Content withBots={choice.withBots} />
      </WithFigures>
    </>
  );
}

function Player({ path }: { path: string }): ReactNode {
  const t = useTranslations("people");
  const profile = useApi<PlayerProfile>(path).data;

  function noteOf({ erased, merged, aliases }: PlayerProfile): string | null {
    const names = [...merged, ...aliases].map(({ name }) => name).join(" · ");
    if (erased) return t("erased");
    return names ? t("otherNames", { names }) : null;
  }

  return (
    <Await reply={useCareer()}>
      {(career) => (
        <div className={layout.page}>
          <PlayerBanner
            career={career}
            note={profile && noteOf(profile)}
            seasonChoice={<SeasonChoice career={career} />}
          />
          <div className={layout.actions}>
            {profile && <ClaimButton player={profile} />}
            {profile && <PlayerActions player={profile} />}
          </div>
          <Views career={career} />
        </div>
      )}
    </Await>
  );
}

export function PlayerPage(): ReactNode {
  const { club, player } = useAddress();
  return <Player key={player} path={`/api/clubs/${club}/players/${player}`} />;
}
