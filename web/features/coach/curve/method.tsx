import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useWording } from "../../../shared/i18n/wording.ts";
import styles from "./curve.module.css";
import type { CurveProps } from "./points.ts";

export function Method({ curve }: CurveProps): ReactNode {
  const t = useTranslations("curve");
  const say = useWording();
  return (
    <section>
      <h3>{t("trust")}</h3>
      <p className={styles.note}>{t("band")}</p>
      {curve.caveats.map((caveat) => (
        <p key={caveat.en} className={styles.note}>
          {say(caveat)}
        </p>
      ))}
    </section>
  );
}
