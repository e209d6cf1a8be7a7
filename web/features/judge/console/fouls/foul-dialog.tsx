import { PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode, useState } from "react";
import { type Seat, seatsUpTo } from "../../../../../services/engine/contract.ts";
import { type Charge, foulsOf } from "../../../../../services/engine/history/fouls.ts";
import type { ListedFoul } from "../../../../../services/league/regulations/replies.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { seatNames } from "../../seating/lineup.ts";
import { Secret } from "../hide-roles.tsx";
import { useJudge } from "../judge.ts";
import { chargesFor } from "./charges.ts";
import styles from "./fouls.module.css";
import { FoulRow } from "./given-fouls.tsx";
import { OtherFoul } from "./other-foul.tsx";
import { useCostName, useFoulName } from "./words.ts";

interface Charging {
  list: readonly ListedFoul[];
  onCharge: (charge: Charge) => void;
}

/** The league's fouls, under what each costs. */
function Charges({ seat, list, onCharge }: Charging & { seat: Seat }): ReactNode {
  const t = useTranslations("fouls");
  const { record, texts } = useJudge();
  const costName = useCostName();
  const foulName = useFoulName(texts);
  const [other, setOther] = useState(false);
  const charges = chargesFor(seat, list, foulsOf(record));
  if (other || charges.length === 0) return <OtherFoul seat={seat} onCharge={onCharge} />;

  const buttonOf = (charge: Charge, index: number): ReactNode => (
    <Button key={index} className={styles.charge} onClick={() => onCharge(charge)}>
      {foulName(charge)} <span className="visually-hidden">{costName(charge)}</span>
    </Button>
  );
  return (
    <div className={styles.charges}>
      {[...new Set(charges.map(costName))].map((cost) => (
        <Fragment key={cost}>
          <h3 data-dq={cost === t("dq") ? "" : undefined}>{cost}</h3>
          <div>{charges.filter((charge) => costName(charge) === cost).map(buttonOf)}</div>
        </Fragment>
      ))}
      <Button variant="quiet" icon={PencilLine} onClick={() => setOther(true)}>
        {t("other")}
      </Button>
    </div>
  );
}

interface Props extends Charging {
  /** The seat that was held, or else the likeliest. */
  seat: Seat | null;
  /** Whether the judge came by a seat, and needs no other. */
  held: boolean;
}

export function FoulDialog({ seat: first, held, ...charging }: Props): ReactNode {
  const t = useTranslations("fouls");
  const { record, names, seats, closeDialog } = useJudge();
  const [seat, setSeat] = useState(first);
  const name = seat && seatNames(record.players, names)[seat];
  const given = foulsOf(record).filter((foul) => !held || foul.seat === seat);
  const title = seat ? t("ofSeat", { seat, name: name ?? "" }) : t("who");
  return (
    <Dialog title={title} onClose={closeDialog}>
      {!held && (
        <div className={styles.seats}>
          {seatsUpTo(seats).map((each) => (
            <Button
              key={each}
              aria-label={t("seat", { seat: each })}
              aria-pressed={each === seat}
              onClick={() => setSeat(each)}
            >
              {each}
            </Button>
          ))}
          <p>{t("holdHint")}</p>
        </div>
      )}
      {given.length > 0 && (
        <details className={styles.earlier}>
          <summary>{t("earlier", { count: given.length })}</summary>
          <Secret>
            {given.toReversed().map((foul) => (
              <FoulRow key={foul.id} foul={foul} />
            ))}
          </Secret>
        </details>
      )}
      {seat && <Charges seat={seat} {...charging} />}
    </Dialog>
  );
}
