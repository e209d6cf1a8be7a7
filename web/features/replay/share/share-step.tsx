import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useQuery } from "../../../shared/address/query.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { queryOf } from "../timeline/navigation.ts";
import type { Cursor } from "../timeline/use-cursor.ts";
import { ShareMatch } from "./share-match.tsx";

/** Shares a finished match as the reader has it: at this step, through these eyes. */
export function ShareStep({ match, cursor }: { match: string; cursor: Cursor }): ReactNode {
  const t = useTranslations("replay");
  const analysis = useQuery(["panel", "assume"]);
  const { frame, timeline, viewer, atEnd } = cursor;
  const hidesOutcome = viewer !== "judge" && !atEnd;
  // The page that opens would show the result, unless it is unspoiled. An analysis cannot be.
  const unspoiled = cursor.unspoiled || (hidesOutcome && !analysis.panel);
  const step = frame.index > 0 ? frame.index : null;
  const words = dotted(
    step !== null && t("sharing.step", { step }),
    typeof viewer === "number" && t("viewer.seat", { seat: viewer }),
    viewer === "spectator" && t("viewer.spectator"),
    unspoiled && t("unspoiled"),
  );
  const view = {
    query: { ...queryOf(timeline, step, { ...cursor, unspoiled }), ...analysis },
    words,
    hidesOutcome,
  };
  return <ShareMatch match={match} view={view} compact />;
}
