import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Career } from "../../../services/league/profiles/replies.ts";
import type { Breakdown } from "../../../services/league/standings/replies.ts";
import { Section } from "../../features/club/front-page/section.tsx";
import { EntryList } from "../../features/league/points/ledger/entry-list.tsx";
import { Appearances } from "../../features/league/standings/appearances.tsx";
import layout from "../../features/statistics/career/career.module.css";
import { PlayerBanner } from "../../features/statistics/career/player-banner.tsx";
import { pageGame } from "../../games/index.ts";
import { WithGame } from "../../games/with-game.tsx";
import { useAddress } from "../../shared/address/address.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { Await } from "../../shared/ui/failure.tsx";
import { clubPath, seasonPath } from "../site.ts";
import { ChosenPoints } from "./chosen-points.tsx";

function Matches({ career: { player, game } }: { career: Career }): ReactNode {
  const t = useTranslations("site.sections");
  const reply = useApi<Breakdown>(`${seasonPath}/standings/players/${player.id}`);
  return (
    <Section title={t("matches")}>
      <WithGame game={pageGame(game)}>
        <Await reply={reply}>
          {(breakdown) => (
            <>
              <EntryList entries={breakdown.penalties} />
              <Appearances breakdown={breakdown} kind="players" />
            </>
          )}
        </Await>
      </WithGame>
    </Section>
  );
}

/** A player's season. Their figures over all the club's matches are not published. */
export function PlayerPage(): ReactNode {
  const reply = useApi<Career>(`${clubPath}/players/${useAddress().player}/career`);
  return (
    <Await reply={reply}>
      {(career) => (
        <div className={layout.page}>
          <PlayerBanner career={career} />
          {career.standing && <Matches career={career} />}
          <ChosenPoints />
        </div>
      )}
    </Await>
  );
}
