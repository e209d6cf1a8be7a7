import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import type { Told } from "../../../console/story.ts";
import { useWording } from "../../../i18n/wording.ts";
import styles from "../branch.module.css";

/** The latest first. */
export function Log({ told }: { told: readonly Told[] }): ReactNode {
  const t = useTranslations("branch");
  const say = useWording();
  const story = told.toReversed();
  return (
    <div role="log" className={styles.log}>
      {story.length === 0 && <p className={styles.note}>{t("instead")}</p>}
      {story.map(({ step, half, words }, index) => (
        <Fragment key={step.id}>
          {half.en !== story[index - 1]?.half.en && <h3>{say(half)}</h3>}
          <p>{say(words)}</p>
        </Fragment>
      ))}
    </div>
  );
}
