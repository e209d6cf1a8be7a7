import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { type Charge, mostFoulCost } from "../../../../../services/engine/history/fouls.ts";
import { inPlace } from "../../../../shared/forms/form.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { TextField } from "../../../../shared/ui/field.tsx";
import { amount } from "../../../league/words.ts";
import { ReasonField } from "../../reason-field.tsx";
import { isFoulCost } from "./charges.ts";
import styles from "./fouls.module.css";

const usualCosts = [-0.5, -1, -2, -3];

/** A foul that no list has: any amount, and the judge's own words. */
export function OtherFoul(props: { seat: Seat; onCharge: (charge: Charge) => void }): ReactNode {
  const { seat, onCharge } = props;
  const t = useTranslations("fouls");
  const [reason, setReason] = useState("");
  const [typed, setTyped] = useState("");
  const cost = Math.abs(Number(typed));
  const isSound = cost > 0 && isFoulCost(cost);
  const text = reason.trim();
  const charge = (more: Pick<Charge, "points" | "dq">): void => {
    onCharge({ seat, name: null, ...more, ...(text && { reason: { text } }) });
  };
  return (
    <form className={styles.other} onSubmit={inPlace(() => isSound && charge({ points: -cost }))}>
      <ReasonField label={t("reason")} value={reason} onChange={setReason} />
      <div className={styles.usual}>
        {usualCosts.map((points) => (
          <Button key={points} onClick={() => charge({ points })}>
            {amount(points)}
          </Button>
        ))}
        <Button variant="danger" onClick={() => charge({ points: 0, dq: true })}>
          {t("dq")}
        </Button>
      </div>
      <div className={styles.amount}>
        <TextField
          label={t("otherAmount")}
          inputMode="decimal"
          autoComplete="off"
          error={cost !== 0 && !isSound ? t("badAmount", { most: mostFoulCost }) : null}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" variant="primary" disabled={!isSound}>
          {t("give")}
        </Button>
      </div>
    </form>
  );
}
