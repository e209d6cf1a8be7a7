import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import { changesIn } from "../story/changes.ts";
import { About } from "./about.tsx";
import { BallotGrid } from "./ballot-grid.tsx";
import { Claims } from "./claims.tsx";
import { History } from "./history.tsx";
import type { PanelProps } from "./panel.ts";
import styles from "./panels.module.css";
import { Summary } from "./summary.tsx";

type Name = "rounds" | "ballots" | "claims" | "history" | "about";

export function Panels(props: PanelProps): ReactNode {
  const t = useTranslations("replay.panels");
  const { story, known } = props.place;
  const changes = useMemo(() => (story.log ? changesIn(story.log, story.texts) : []), [story]);
  const claimed = known.at(-1)?.state.claims.length ?? 0;
  const [chosen, choose] = useState<Name>("rounds");

  const panels: Record<Name, ReactNode> = {
    rounds: <Summary {...props} />,
    ballots: <BallotGrid {...props} />,
    claims: claimed > 0 && <Claims {...props} />,
    history: changes.length > 0 && <History changes={changes} names={props.match.names} />,
    about: <About {...props} />,
  };
  const offered = (Object.keys(panels) as Name[]).filter((name) => panels[name]);
  const open = offered.includes(chosen) ? chosen : "rounds";

  // Plain buttons rather than a tab list, whose arrow keys would be taken from the replay.
  return (
    <div className={styles.panels}>
      <div className={styles.tabs}>
        {offered.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === open}
            onClick={() => choose(name)}
          >
            {t(name)}
            {name === "history" && <small> {changes.length}</small>}
          </button>
        ))}
      </div>
      <section key={open} aria-label={t(open)} className={styles.panel}>
        {panels[open]}
      </section>
    </div>
  );
}
