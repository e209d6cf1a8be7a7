import type { ReactNode } from "react";
import styles from "./section.module.css";

interface Props {
  title: string;
  /** How to read it, or what to do if it is empty. */
  hint?: ReactNode;
  /** A button beside the title. */
  action?: ReactNode;
  children?: ReactNode;
}

/** One part of a panel. */
export function Section({ title, hint, action, children }: Props): ReactNode {
  return (
    <section aria-label={title} className={styles.section}>
      <header>
        <h3>{title}</h3>
        {action}
      </header>
      {hint && <p className={styles.hint}>{hint}</p>}
      {children}
    </section>
  );
}
