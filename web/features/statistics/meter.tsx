import type { ReactNode } from "react";
import styles from "./rate-bars.module.css";

/** A bar in the colour `--tone`, filled from 0 to 1. It only repeats a figure beside it. */
export function Meter({ part }: { part: number }): ReactNode {
  return (
    <span className={styles.meter} data-meter aria-hidden>
      <span style={{ width: `${part * 100}%` }} />
    </span>
  );
}
