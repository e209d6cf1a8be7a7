import { Undo2, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { State } from "../../../../../services/games/sanguosha/rules/state.ts";
import styles from "../../../../features/judge/console/question.module.css";
import { seatNames } from "../../../../features/judge/seating/lineup.ts";
import { SeatingContext } from "../../../../shared/people/seating.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { deathMarks } from "../../table/death-marks.ts";
import { type SeatPick, Table } from "../../table/table.tsx";
import { useSession } from "../session.ts";

/** The button at the foot of a question. With no `run`, there is nothing to take back. */
export interface WayBack {
  readonly name: "undo" | "cancel";
  readonly run?: () => void;
}

interface Props {
  question: string;
  back: WayBack;
  above?: ReactNode;
  /** The main buttons, under the thumb. */
  actions?: ReactNode;
  /** What is tapped to answer. */
  children: ReactNode;
}

/** One question a screen. The key makes each new one deaf for a moment. */
export function Question({ question, back, above, actions, children }: Props): ReactNode {
  const t = useTranslations("sanguoshaConsole");
  return (
    <div className={styles.screen}>
      <div className={styles.scroller}>
        <div className={styles.above}>{above}</div>
        <div className={styles.question}>
          <h2 aria-live="polite">{question}</h2>
        </div>
        <div key={question} className={styles.answers}>
          {children}
        </div>
      </div>
      <div className={styles.foot}>
        <Button icon={back.name === "undo" ? Undo2 : X} disabled={!back.run} onClick={back.run}>
          {t(back.name)}
        </Button>
        <div key={question} className={styles.actions}>
          {actions}
        </div>
      </div>
    </div>
  );
}

export function Seats({ state, pick }: { state: State; pick?: SeatPick }): ReactNode {
  const { record, names, hideRoles } = useSession();
  return (
    <SeatingContext value={record.players}>
      <Table
        state={state}
        names={seatNames(record.players, names)}
        hideIdentities={hideRoles}
        marks={deathMarks(state)}
        pick={pick}
      />
    </SeatingContext>
  );
}
