import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./empty-state.module.css";

interface Props {
  icon: LucideIcon;
  title: string;
  hint?: string;
  /** `h1` where it is all of the page. */
  heading?: "h1" | "h2";
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState(props: Props): ReactNode {
  const { icon: Icon, title, hint, heading: Heading = "h2", children } = props;
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <Heading>{title}</Heading>
      {hint && <p>{hint}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
