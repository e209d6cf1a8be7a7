import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { lazy, type ReactNode, Suspense } from "react";
import type { MatchPointsReply } from "../../../../services/league/points/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { mayJudge, mayRead, useClub } from "../../../shared/api/use-club.ts";
import { Button } from "../../../shared/ui/button.tsx";

const PointsDialog = lazy(async () => ({
  default: (await import("./points-dialog.tsx")).PointsDialog,
}));

/** For the match in the address. With `offer`, a judge sees it for a match in no season too. */
export function PointsButton({ offer }: { offer?: boolean }): ReactNode {
  const t = useTranslations("seasons");
  const { club: slug, match } = useAddress();
  const club = useClub().data;
  const { points } = useQuery(["points"]);
  const path = `/api/clubs/${slug}/matches/${match}/points`;
  const reply = useApi<MatchPointsReply>(club && mayRead(club) ? path : null).data;
  if (!club || !reply || !(reply.placed || (offer && mayJudge(club)))) return null;
  return (
    <>
      <Button icon={Trophy} onClick={() => setQuery({ points: 1 })}>
        {t(reply.placed ? "points.title" : "placing.add")}
      </Button>
      <Suspense>
        {points && <PointsDialog match={match} onClose={() => setQuery({ points: null })} />}
      </Suspense>
    </>
  );
}
