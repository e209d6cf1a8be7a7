import { type ReactNode, useState } from "react";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import styles from "./tabs.module.css";

export interface Panel {
  readonly id: string;
  readonly name: string;
  readonly count?: number;
  /** The ids of the panels within it, any of which opens it. */
  readonly holds?: readonly string[];
  /** A panel with nothing to show is not offered. */
  readonly content: ReactNode;
}

/** Plain buttons rather than a tab list, whose arrow keys would be taken from the replay. */
export function Tabs({ panels }: { panels: readonly Panel[] }): ReactNode {
  const named = useQuery(["panel"]).panel;
  // The address reaches the page a moment after it changes, and a tab should answer at once.
  const [tapped, setTapped] = useState<{ id: string; over: string } | null>(null);
  if (tapped && tapped.over !== named) setTapped(null);
  const chosen = tapped?.id ?? named;
  const offered = panels.filter(({ content }) => content);
  const open =
    offered.find(({ id, holds }) => id === chosen || holds?.includes(chosen)) ?? offered[0];

  function choose(id: string): void {
    setTapped({ id, over: named });
    setQuery({ panel: id === offered[0]?.id ? null : id });
  }

  return (
    <div className={styles.panels}>
      <div className={styles.tabs}>
        {offered.map(({ id, name, count }) => (
          <button key={id} type="button" aria-pressed={id === open?.id} onClick={() => choose(id)}>
            {name}
            {count !== undefined && <small> {count}</small>}
          </button>
        ))}
      </div>
      <section key={open?.id} aria-label={open?.name} className={styles.panel}>
        {open?.content}
      </section>
    </div>
  );
}
