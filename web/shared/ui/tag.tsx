import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./tag.module.css";

/** @public Each game adds those of its `colours.css`. */
export interface Tones extends Record<"plain" | "info" | "success" | "warning" | "danger", true> {}

export type Tone = keyof Tones;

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
