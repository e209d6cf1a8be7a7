import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { useQuery } from "../../shared/address/query.ts";
import { Notice } from "../../shared/ui/notice.tsx";
import { CoachControls } from "../coach/area.tsx";
import { useSwipe } from "./controls/use-swipe.ts";
import { Heading } from "./heading/heading.tsx";
import styles from "./replay-layout.module.css";
import { tableId } from "./table-id.ts";
import type { Cursor } from "./timeline/use-cursor.ts";

interface Props {
  match: MatchReply;
  cursor: Cursor;
  /** Only once the reader may know. */
  winner: string | undefined;
  /** Gives the caption room for long speeches. */
  transcribed?: boolean;
  /** For a table whose height changes with the step: keeps the buttons from moving with it. */
  variableHeight?: boolean;
  table: ReactNode;
  /** Lies over the table. */
  moment: ReactNode;
  /** At the last step. */
  victory: ReactNode;
  controls: ReactNode;
  caption: ReactNode;
  panels: ReactNode;
}

/** The layout of a replay, in any game. */
export function ReplayLayout(props: Props): ReactNode {
  const { match, cursor, winner, transcribed, variableHeight, table, controls, caption, panels } =
    props;
  const t = useTranslations("replay");
  const { index } = cursor.frame;
  const { panel } = useQuery(["panel"]);
  const swipe = useSwipe((direction) => cursor.goTo(index + direction));
  return (
    <div
      className={styles.replay}
      data-step={index}
      data-variable-height={variableHeight ? "" : undefined}
      data-transcribed={transcribed ? "" : undefined}
    >
      <Heading match={match} cursor={cursor} winner={winner} />
      <div className={styles.main}>
        <div id={tableId} className={styles.swiped} {...swipe}>
          {table}
          {props.moment}
        </div>
        {controls}
      </div>
      <div className={styles.side} data-panel={panel || undefined}>
        {props.victory && <div className={styles.victory}>{props.victory}</div>}
        <div className={styles.swiped} {...swipe}>
          {caption}
        </div>
        {cursor.stepRemoved && <Notice tone="warning">{t("strayed")}</Notice>}
        <CoachControls match={match} cursor={cursor} />
        {panels}
      </div>
    </div>
  );
}
