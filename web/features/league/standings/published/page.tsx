"use client";

import { Unlink } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PublishedStandings } from "../../../../../services/league/standings/published/replies.ts";
import { pageGame } from "../../../../games/index.ts";
import { WithGame } from "../../../../games/with-game.tsx";
import { setQuery, useQuery, withQuery } from "../../../../shared/address/query.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { WithPortraits } from "../../../../shared/people/portraits.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { EmptyState } from "../../../../shared/ui/empty-state.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { Page } from "../../../../shared/ui/page.tsx";
import { seasonName } from "../../words.ts";
import { PrintButton } from "../actions.tsx";
import { StandingsBoard } from "../board.tsx";
import { ShareTable } from "../share.tsx";
import { useShownKind } from "../view.ts";
import { MatchDialog } from "./match-dialog.tsx";
import { RowDialog } from "./row-dialog.tsx";

/** In milliseconds. It may be left open on the room's screen all evening. */
const lookAgain = 60_000;

function Tables({ club, stages, standings, shows }: PublishedStandings): ReactNode {
  const t = useTranslations();
  const { season } = standings;
  const kind = useShownKind(standings);
  const { who, match, ...view } = useQuery(["who", "match", "key", "stage", "group", "of"]);
  const about = dotted(club.name, season.closed && t("seasons.standings.final"));
  const path = withQuery("/standings", view);
  return (
    <Page title={seasonName(season)} subtitle={about}>
      {club.demo && <Notice>{t("frame.simulated")}</Notice>}
      <StandingsBoard
        standings={standings}
        stages={stages}
        demo={club.demo}
        share={<ShareTable standings={standings} path={path} club={club} published />}
        actions={<PrintButton />}
        onOpen={shows.matches ? ({ id }) => setQuery({ who: id }) : undefined}
      />
      {shows.matches && (
        <WithGame game={pageGame(season.game)} fallback={null}>
          {who && <RowDialog kind={kind} who={who} />}
          {match && <MatchDialog id={match} />}
        </WithGame>
      )}
    </Page>
  );
}

/** For whoever has the link, with no account. */
export function PublishedPage(): ReactNode {
  const t = useTranslations("ui");
  const query = useQuery(["key", "stage", "group"]);
  const reply = useApi<PublishedStandings>(withQuery("/api/standings", query), {
    keepPreviousData: true,
    refreshInterval: lookAgain,
  });
  if (reply.error && !reply.error.passing) {
    return <EmptyState icon={Unlink} title={t("deadLink")} hint={t("deadLinkHint")} />;
  }
  return (
    <Await reply={reply}>
      {(published) => (
        <WithPortraits portraits={published.portraits}>
          <Tables {...published} />
        </WithPortraits>
      )}
    </Await>
  );
}
