import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import styles from "../../../../features/coach/branch/branch.module.css";
import { useWording } from "../../../../shared/i18n/wording.ts";
import type { NarratedStep } from "../../console/narration.ts";

/** The latest first. */
export function Log({ told }: { told: readonly NarratedStep[] }): ReactNode {
  const t = useTranslations("branch");
  const say = useWording();
  const steps = told.toReversed();
  return (
    <div role="log" className={styles.log}>
      {steps.length === 0 && <p className={styles.note}>{t("instead")}</p>}
      {steps.map(({ step, half, words }, index) => (
        <Fragment key={step.id}>
          {half.en !== steps[index - 1]?.half.en && <h3>{say(half)}</h3>}
          <p>{say(words)}</p>
        </Fragment>
      ))}
    </div>
  );
}
