import type { ReactNode } from "react";
import styles from "./honours.module.css";

/** A place in a table. The first three are gold, silver and bronze. Null is unranked. */
export function Rank({ rank }: { rank: number | null }): ReactNode {
  return (
    <span className={styles.rank} data-rank={rank}>
      {rank ?? "–"}
    </span>
  );
}

/** Of each award. */
export const sealKinds = { mvp: "first", svp: "second", scapegoat: "blame" } as const;

interface SealProps {
  /** `first` is for the MVP or a win, `second` for the SVP, and `blame` for the scapegoat. */
  kind?: "first" | "second" | "blame";
  children: ReactNode;
}

/** An honour, stamped like a name seal. */
export function Seal({ kind = "first", children }: SealProps): ReactNode {
  return (
    <span className={styles.seal} data-kind={kind}>
      {children}
    </span>
  );
}

export interface Headline {
  readonly label: string;
  readonly value: ReactNode;
}

/** A row of large figures. The first, usually the points, is gold. */
export function Headlines({ figures }: { figures: readonly Headline[] }): ReactNode {
  return (
    <dl className={styles.headlines}>
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
