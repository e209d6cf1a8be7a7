import type { CSSProperties, ReactNode } from "react";
import styles from "./banner.module.css";
import { classes } from "./classes.ts";

interface Props {
  /** A team's colour, which tints the sky. */
  colour?: string | undefined;
  label?: string | undefined;
  className?: string | undefined;
  children: ReactNode;
}

/** A night sky, in either theme, for the one thing that a page's reader came for. */
export function Banner({ colour, label, className, children }: Props): ReactNode {
  const style = { "--glow": colour } as CSSProperties;
  return (
    <section
      className={classes(styles.banner, className)}
      style={style}
      data-theme="dark"
      aria-label={label}
    >
      {children}
    </section>
  );
}
