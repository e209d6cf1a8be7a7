import { Eye, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFoulFlags } from "../../../../features/judge/console/fouls/given-fouls.tsx";
import styles from "../../../../features/judge/console/question.module.css";
import { seatNames } from "../../../../features/judge/seating/lineup.ts";
import { SeatingContext } from "../../../../shared/people/seating.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { Table, type TableProps } from "../../table/table.tsx";
import { useSession } from "../session.ts";
import choices from "./choices.module.css";
import { useQuestion } from "./question-context.tsx";
import { ActTimer } from "./timer.tsx";

interface Props
  extends Partial<Pick<TableProps, "state" | "pick" | "arrows" | "marks" | "speaking">> {
  question: string;
  /** Even its choices would give a role away, so hiding the roles hides all of it. */
  secret?: boolean;
  /** Takes back a tap of a half-entered answer. */
  onUndo?: () => void;
  /** Goes between the words to say and the question. */
  details?: ReactNode;
  beside?: ReactNode;
  centre?: ReactNode;
  /** Rows of lesser buttons, below the table. */
  tools?: ReactNode;
  /** The main buttons, under the thumb. */
  children?: ReactNode;
}

/** One question: the words, the table to tap, and the buttons. */
export function QuestionScreen(props: Props): ReactNode {
  const t = useTranslations("console");
  const { record, names, hideRoles, setHideRoles } = useSession();
  const asked = useQuestion();
  const flags = useFoulFlags(record);
  const curtain: Props = {
    question: t("hidden"),
    children: (
      <Button icon={Eye} onClick={() => setHideRoles(false)}>
        {t("showRoles")}
      </Button>
    ),
  };
  const shown = props.secret && hideRoles ? curtain : props;
  const { question, beside, centre, tools, children, state = asked.state } = shown;
  return (
    <div className={styles.screen}>
      <div className={styles.scroller}>
        <div className={styles.above}>{asked.above}</div>
        {shown.details}
        <div className={styles.question}>
          <h2>{question}</h2>
          {beside}
          {asked.live && <ActTimer />}
        </div>
        <div className={styles.answers}>
          <SeatingContext value={record.players}>
            <Table
              compact
              state={state}
              names={seatNames(record.players, names)}
              hideRoles={hideRoles}
              pick={shown.pick}
              arrows={shown.arrows}
              speaking={shown.speaking}
              marks={shown.marks}
              statuses={hideRoles ? undefined : flags}
            >
              {centre}
            </Table>
          </SeatingContext>
          {tools && <div className={styles.belowTable}>{tools}</div>}
        </div>
      </div>
      <div className={styles.foot}>
        {asked.live && shown.onUndo ? (
          <Button icon={Undo2} onClick={shown.onUndo}>
            {t("undo")}
          </Button>
        ) : (
          asked.back
        )}
        <div className={styles.actions}>{children}</div>
      </div>
    </div>
  );
}

/** Buttons in as many rows as they need, so that all are in sight. */
export function Choices({ children }: { children: ReactNode }): ReactNode {
  return <div className={choices.choices}>{children}</div>;
}

/** A row of buttons that share its width. */
export function Tools({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.tools} aria-label={label}>
      {children}
    </fieldset>
  );
}
