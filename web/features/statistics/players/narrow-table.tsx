import type { ReactNode } from "react";
import { classes } from "../../../shared/ui/classes.ts";
import styles from "./player-list.module.css";

/** A few narrow columns, which fit a phone. The first names each row. */
export function NarrowTable({
  heads,
  children,
}: {
  heads: readonly string[];
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.frame}>
      <table className={classes(styles.table, styles.narrow)}>
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head} scope="col" className={styles.head}>
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
