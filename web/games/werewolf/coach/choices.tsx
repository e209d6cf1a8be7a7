import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./choices.module.css";

/** A row of buttons under a question. */
export function Choices({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.choices}>
      <legend>{title}</legend>
      <div className={styles.chips}>{children}</div>
    </fieldset>
  );
}

interface Props {
  title: string;
  seats: readonly Seat[];
  /** All, if absent. */
  enabled?: readonly Seat[];
  chosen: readonly Seat[];
  onTap: (seat: Seat) => void;
}

export function SeatChoices({ title, seats, enabled = seats, chosen, onTap }: Props): ReactNode {
  const t = useTranslations("table");
  return (
    <fieldset className={styles.choices}>
      <legend>{title}</legend>
      <div className={styles.seats}>
        {seats.map((seat) => (
          <Button
            key={seat}
            aria-label={t("seat", { seat })}
            aria-pressed={chosen.includes(seat)}
            disabled={!enabled.includes(seat)}
            onClick={() => onTap(seat)}
          >
            {seat}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
