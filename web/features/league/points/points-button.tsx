import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { lazy, type ReactNode, Suspense } from "react";
import type { MatchPointsReply } from "../../../../services/league/points/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { mayJudge, mayRead, useClub } from "../../../shared/api/use-club.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { useSheet } from "../awards/use-sheet.ts";

const PointsDialog = lazy(async () => ({
  default: (await import("./points-dialog.tsx")).PointsDialog,
}));

/** For the match in the address. One in no season has only its awards, and may be added to one. */
export function PointsButton(): ReactNode {
  const t = useTranslations();
  const { club: slug, match } = useAddress();
  const club = useClub().data;
  const { points, unspoiled } = useQuery(["points", "unspoiled"]);
  const path = `/api/clubs/${slug}/matches/${match}/points`;
  const reply = useApi<MatchPointsReply>(club && mayRead(club) ? path : null).data;
  const hasAwards = Boolean(
    useSheet(club && mayRead(club) && !unspoiled ? match : null).data?.sheet,
  );
  const mayAdd = club !== undefined && mayJudge(club);
  if (!reply || !(reply.placed || hasAwards || mayAdd)) return null;
  const outside = dotted(hasAwards && t("awards.title"), mayAdd && t("seasons.placing.add"));
  return (
    <>
      <Button icon={Trophy} onClick={() => setQuery({ points: 1 })}>
        {reply.placed ? t("seasons.points.title") : outside}
      </Button>
      <Suspense>
        {points && <PointsDialog match={match} onClose={() => setQuery({ points: null })} />}
      </Suspense>
    </>
  );
}
