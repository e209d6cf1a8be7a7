import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchPoints } from "../../../../services/league/points/replies.ts";
import { isPublished } from "../../../shared/address/host.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useMoment } from "../../../shared/i18n/day.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import type { Judging } from "../awards/use-judging.ts";
import { useSeason, write } from "../seasons/season.ts";
import shared from "../seasons/seasons.module.css";
import styles from "./points.module.css";

interface Props {
  match: MatchPoints;
  /** Without it, the match is confirmed somewhere else. */
  judging: Judging | undefined;
}

/** Whether the match counts, and the judge's button that makes it so, with its awards. */
export function Confirmation({ match, judging }: Props): ReactNode {
  const t = useTranslations("seasons.points");
  const moment = useMoment();
  const { club, mayRun } = useSeason();
  const { id, status, confirmation } = match;
  const path = `/api/clubs/${club}/matches/${id}/confirmation`;
  const withdraw = useAction(() => write("PUT", path, { confirmed: false }));
  if (status !== "draft" && status !== "confirmed") return null;
  // A site does not say who confirmed it, and its heading has the rest.
  if (isPublished && confirmation) return null;
  const by = confirmation?.by ?? t("byTable");
  const confirm = judging && !judging.settled ? judging.confirm : null;
  return (
    <div className={styles.confirmation}>
      <p role="status" className={shared.hint}>
        {confirmation ? t("confirmedBy", { by, at: moment(confirmation.at) }) : t("draftHint")}
      </p>
      {mayRun && confirm && (
        <Button variant="primary" icon={Check} busy={confirm.busy} onClick={() => confirm.run()}>
          {t("confirm")}
        </Button>
      )}
      {mayRun && !confirm && confirmation && (
        <Button busy={withdraw.busy} onClick={() => withdraw.run()}>
          {t("unconfirm")}
        </Button>
      )}
      <ErrorNotice error={judging?.confirm.error ?? withdraw.error} />
    </div>
  );
}
