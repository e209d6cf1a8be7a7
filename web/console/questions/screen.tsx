import { Eye } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../services/games/contract.ts";
import type { Fate } from "../../../services/games/werewolf/state.ts";
import { causeNames } from "../../../services/games/werewolf/words/names.ts";
import type { Wording } from "../../../services/games/wording.ts";
import { useWording } from "../../i18n/wording.ts";
import { seatNames } from "../../table/seat-names.ts";
import { Table, type TableProps } from "../../table/table.tsx";
import { Button } from "../../ui/button.tsx";
import { useSession } from "../session.ts";
import { useDesk } from "./desk.tsx";
import styles from "./screen.module.css";

interface Props
  extends Partial<Pick<TableProps, "state" | "pick" | "arrows" | "marks" | "speaking">> {
  question: string;
  /** Even its choices would give a role away, so hiding the roles hides all of it. */
  secret?: boolean;
  /** The night's deaths, while only the judge knows them. */
  fates?: readonly Fate[];
  beside?: ReactNode;
  centre?: ReactNode;
  /** Rows of lesser buttons, below the table. */
  tools?: ReactNode;
  /** The main buttons, under the thumb. */
  children?: ReactNode;
}

function fateMarks(fates: readonly Fate[], say: (words: Wording) => string): Record<Seat, string> {
  return Object.fromEntries(fates.map(({ seat, cause }) => [seat, say(causeNames[cause])]));
}

/** One question: the words, the table to tap, and the buttons. */
export function Screen(props: Props): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { record, names, hideRoles, setHideRoles } = useSession();
  const desk = useDesk();
  const curtain: Props = {
    question: t("hidden"),
    children: (
      <Button icon={Eye} onClick={() => setHideRoles(false)}>
        {t("showRoles")}
      </Button>
    ),
  };
  const shown = props.secret && hideRoles ? curtain : props;
  const { question, beside, centre, tools, children, state = desk.state } = shown;
  const fates = hideRoles ? [] : (shown.fates ?? state.doomed ?? []);
  return (
    <div className={styles.screen}>
      <div className={styles.scroller}>
        <div className={styles.above}>{desk.above}</div>
        <div className={styles.question}>
          <h2>{question}</h2>
          {beside}
        </div>
        <div className={styles.answers}>
          <Table
            compact
            state={state}
            names={seatNames(record.players, names)}
            hideRoles={hideRoles}
            pick={shown.pick}
            arrows={shown.arrows}
            speaking={shown.speaking}
            marks={shown.marks ?? fateMarks(fates, say)}
          >
            {centre}
          </Table>
          {tools}
        </div>
      </div>
      <div className={styles.foot}>
        {desk.back}
        <div className={styles.actions}>{children}</div>
      </div>
    </div>
  );
}

/** A row of buttons that share its width. */
export function Tools({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.tools} aria-label={label}>
      {children}
    </fieldset>
  );
}
