import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import styles from "./vote.module.css";

interface Props {
  targets: readonly Seat[];
  /** Null is abstaining. */
  chosen: Seat | null | undefined;
  disabled: boolean;
  onTap: (target: Seat | null) => void;
}

export function TargetPad({ targets, chosen, disabled, onTap }: Props): ReactNode {
  const t = useTranslations("console.vote");
  return (
    <div className={styles.pad}>
      {targets.map((seat) => (
        <Button
          key={seat}
          aria-label={t("for", { seat })}
          aria-pressed={seat === chosen}
          disabled={disabled}
          onClick={() => onTap(seat)}
        >
          {seat}
        </Button>
      ))}
      <Button
        className={styles.abstain}
        aria-pressed={chosen === null}
        disabled={disabled}
        onClick={() => onTap(null)}
      >
        {t("abstain")}
      </Button>
    </div>
  );
}
