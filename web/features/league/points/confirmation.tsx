import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchPoints } from "../../../../services/league/points/replies.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useMoment } from "../../../shared/i18n/day.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { useSeason, write } from "../seasons/season.ts";
import shared from "../seasons/seasons.module.css";
import styles from "./points.module.css";

/** Whether the match counts, and the judge's button that makes it so. */
export function Confirmation({ match }: { match: MatchPoints }): ReactNode {
  const t = useTranslations("seasons.points");
  const moment = useMoment();
  const { club, mayRun } = useSeason();
  const { id, status, confirmation } = match;
  const isDraft = status === "draft";
  const path = `/api/clubs/${club}/matches/${id}/confirmation`;
  const turn = useAction(() => write("PUT", path, { confirmed: isDraft }));
  if (!isDraft && status !== "confirmed") return null;
  const by = confirmation?.by ?? t("byTable");
  return (
    <div className={styles.confirmation}>
      <p role="status" className={shared.hint}>
        {confirmation ? t("confirmedBy", { by, at: moment(confirmation.at) }) : t("draftHint")}
      </p>
      {mayRun && (
        <Button
          variant={isDraft ? "primary" : "plain"}
          icon={isDraft ? Check : undefined}
          busy={turn.busy}
          onClick={() => turn.run()}
        >
          {t(isDraft ? "confirm" : "unconfirm")}
        </Button>
      )}
      <ErrorNotice error={turn.error} />
    </div>
  );
}
