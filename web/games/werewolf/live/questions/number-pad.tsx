import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import styles from "./panel.module.css";

interface Props {
  enabled: readonly Seat[];
  chosen: readonly Seat[];
  onTap: (seat: Seat) => void;
}

/** Every seat as a button, for a dialog that covers the table. */
export function NumberPad({ enabled, chosen, onTap }: Props): ReactNode {
  const t = useTranslations("table");
  const { common, names } = useLiveMatch();
  return (
    <div className={styles.pad}>
      {allSeats(common.state).map((seat) => (
        <Button
          key={seat}
          aria-label={t("seat", { seat })}
          aria-pressed={chosen.includes(seat)}
          disabled={!enabled.includes(seat)}
          onClick={() => onTap(seat)}
        >
          {seat}
          <small>{names[seat]}</small>
        </Button>
      ))}
    </div>
  );
}
