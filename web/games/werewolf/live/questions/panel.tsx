import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import styles from "./panel.module.css";

interface Props {
  words: string;
  notes?: readonly (string | false | null | undefined)[];
  /** An answer is wanted from whoever holds this device. */
  due?: boolean;
  /** Beside the words. */
  corner?: ReactNode;
  children?: ReactNode;
}

/** The one question, or what the table is waiting for. */
export function Panel({ words, notes = [], due, corner, children }: Props): ReactNode {
  const t = useTranslations("live");
  const lines = notes.filter(Boolean);
  return (
    <section aria-label={t("now")} className={styles.panel} data-due={due || undefined}>
      <header>
        <div aria-live="polite">
          <h2>{words}</h2>
          {lines.length > 0 && <p className={styles.note}>{lines.join("\n")}</p>}
        </div>
        {corner}
      </header>
      {children}
    </section>
  );
}
