import type { ReactNode } from "react";
import { classes } from "../ui/classes.ts";
import { Emblem } from "./emblem.tsx";
import styles from "./role-card.module.css";

/** A role as it is drawn. */
export interface DrawnRole {
  readonly emblem: string;
  readonly name: string;
}

/** A club's own role has its own words, which the brush face lacks. */
export function nameClassOf({ emblem }: DrawnRole): string | false {
  return emblem !== "custom" && "brush";
}

/** The same for every role, and as large as its place. */
export function CardBack({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className={classes(styles.card, styles.back)} data-theme="dark">
      <span className={styles.medallion}>
        <Emblem emblem="night" />
      </span>
      {children}
    </div>
  );
}

interface Props {
  role: DrawnRole;
  /** Names it for a screen reader. */
  label: string;
  side?: string;
  above?: ReactNode;
  /** Below the name. The emblem gives way to them, so that the card's size tells nothing. */
  children?: ReactNode;
}

/** A dealt card, which turns over as it appears. Every role has the same colours: a glow would show. */
export function RoleCard({ role, label, side, above, children }: Props): ReactNode {
  return (
    <div className={styles.turning}>
      <CardBack />
      <section aria-label={label} className={classes(styles.card, styles.face)} data-theme="dark">
        {above}
        <span className={styles.picture}>
          <Emblem emblem={role.emblem} />
        </span>
        <h2 className={classes(styles.name, nameClassOf(role))}>{role.name}</h2>
        {side && (
          <span role="note" className={styles.side}>
            {side}
          </span>
        )}
        {children}
      </section>
    </div>
  );
}
