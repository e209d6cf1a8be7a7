"use client";

import { Trophy, Unlink } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PublishedStandings } from "../../../../services/league/standings/published/replies.ts";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { seasonName } from "../words.ts";
import { PrintButton } from "./actions.tsx";
import { Choices } from "./choices.tsx";
import { PrintableStandings } from "./printable.tsx";
import { ShareTable } from "./share.tsx";
import { useShownKind } from "./view.ts";

/** In milliseconds. It may be left open on the room's screen all evening. */
const lookAgain = 60_000;

function Tables({ club, stages, standings }: PublishedStandings): ReactNode {
  const t = useTranslations();
  const { season } = standings;
  const isEmpty = standings[useShownKind(standings)].length === 0;
  const about = dotted(club.name, season.closed && t("seasons.standings.final"));
  const path = location.pathname + location.search;
  const actions = (
    <>
      <ShareTable standings={standings} path={path} club={club} published />
      <PrintButton />
    </>
  );
  return (
    <Page title={seasonName(season)} subtitle={about} actions={actions}>
      {club.demo && <Notice>{t("frame.simulated")}</Notice>}
      <Choices standings={standings} stages={stages} />
      {isEmpty ? (
        <EmptyState
          icon={Trophy}
          title={t("seasons.standings.none")}
          hint={t("seasons.standings.noneHint")}
        />
      ) : (
        <PrintableStandings standings={standings} demo={club.demo} />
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
  return <Await reply={reply}>{(published) => <Tables {...published} />}</Await>;
}
