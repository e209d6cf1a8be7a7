import { Dices } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Lot, Stage } from "../../../../../services/league/seasons/replies.ts";
import { setQuery } from "../../../../shared/address/query.ts";
import { ConfirmButton } from "../../../../shared/forms/confirm.tsx";
import { useMoment } from "../../../../shared/i18n/day.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { classes } from "../../../../shared/ui/classes.ts";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { useSeason, write } from "../season.ts";
import styles from "../seasons.module.css";

function LotRow({ stage, lot }: { stage: Stage; lot: Lot }): ReactNode {
  const t = useTranslations("seasons.lot");
  const moment = useMoment();
  const { path, mayOrganise } = useSeason();
  const { among, number, matchId, byHand, drawn, withdrawal } = lot;
  return (
    <li className={classes(withdrawal !== null && styles.withdrawn)}>
      <div className={styles.row}>
        <Dices />
        <span>
          <b>{t("result", { among, number })}</b>
          <small>{dotted(t(byHand ? "hand" : "server"), drawn.by, moment(drawn.at))}</small>
          {withdrawal && (
            <small>{dotted(t("withdrawn"), withdrawal.by, moment(withdrawal.at))}</small>
          )}
          {!withdrawal && !matchId && <small>{t("waiting")}</small>}
        </span>
      </div>
      {!withdrawal && (
        <div className={styles.buttons}>
          {matchId && (
            <Button variant="quiet" onClick={() => setQuery({ match: matchId })}>
              {t("see")}
            </Button>
          )}
          {mayOrganise && (
            <ConfirmButton
              variant="quiet"
              title={t("withdraw")}
              verb={t("withdraw")}
              onConfirm={() => write("DELETE", `${path}/stages/${stage.id}/lots/${lot.id}`)}
            >
              {t("withdrawHint")}
            </ConfirmButton>
          )}
        </div>
      )}
    </li>
  );
}

/** Every lot that a stage has had, with who drew it and when. */
export function Lots({ stage }: { stage: Stage }): ReactNode {
  if (stage.lots.length === 0) return null;
  return (
    <ul className={styles.list} aria-live="polite">
      {stage.lots.map((lot) => (
        <LotRow key={lot.id} stage={stage} lot={lot} />
      ))}
    </ul>
  );
}
