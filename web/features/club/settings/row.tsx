import type { ReactNode } from "react";
import styles from "./settings.module.css";

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

/** One member, invitation or token, with what can be done to it at the end. */
export function Row(props: { title: string; detail?: string; children?: ReactNode }): ReactNode {
  return (
    <li className={styles.row}>
      <div className={styles.words}>
        <strong>{props.title}</strong>
        {props.detail && <p className={styles.note}>{props.detail}</p>}
      </div>
      {props.children}
    </li>
  );
}
