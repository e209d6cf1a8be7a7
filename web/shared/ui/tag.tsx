import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./tag.module.css";

export type Tone =
  | "plain"
  | "info"
  | "success"
  | "warning"
  | "danger"
  | "wolves"
  | "good"
  | "god"
  | "lord"
  | "minister"
  | "outlaw"
  | "usurper";

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

/** A word or two of status. */
export function Tag({ tone = "plain", icon: Icon, children }: Props): ReactNode {
  return (
    <span className={styles.tag} data-tone={tone}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
