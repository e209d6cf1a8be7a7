import type { ReactNode } from "react";
import type { Named } from "../../../shared/people/named.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import styles from "./settings.module.css";

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  title: string;
  detail?: string;
  /** Whose face it opens with. */
  person?: Named;
  children?: ReactNode;
}

/** One member, invitation or token, with what can be done to it at the end. */
export function Row(props: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      {props.person && <Face player={props.person} size={36} />}
      <div className={styles.words}>
        <strong>{props.title}</strong>
        {props.detail && <p className={styles.note}>{props.detail}</p>}
      </div>
      {props.children}
    </li>
  );
}
