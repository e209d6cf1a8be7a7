import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useQuery } from "../../shared/address/query.ts";
import { dotted } from "../../shared/ui/dotted.ts";
import { queryOf } from "./places.ts";
import { ShareMatch } from "./share/share-match.tsx";
import type { Place } from "./use-place.ts";

/** Shares a finished match as the reader has it: at this step, through these eyes. */
export function SharePlace({ match, place }: { match: string; place: Place }): ReactNode {
  const t = useTranslations("replay");
  const analysis = useQuery(["panel", "assume"]);
  const { frame, story, viewer, atEnd } = place;
  const hidesOutcome = viewer !== "judge" && !atEnd;
  // The page that opens would show the result, unless it is unspoiled. An analysis cannot be.
  const unspoiled = place.unspoiled || (hidesOutcome && !analysis.panel);
  const step = frame.index > 0 ? frame.index : null;
  const words = dotted(
    step !== null && t("sharing.step", { step }),
    typeof viewer === "number" && t("viewer.seat", { seat: viewer }),
    viewer === "spectator" && t("viewer.spectator"),
    unspoiled && t("unspoiled"),
  );
  const view = {
    query: { ...queryOf(story, step, { ...place, unspoiled }), ...analysis },
    words,
    hidesOutcome,
  };
  return <ShareMatch match={match} view={view} compact />;
}
