import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { Notice } from "../../shared/ui/notice.tsx";
import { Companions } from "../coach/area.tsx";
import { Heading } from "./heading.tsx";
import styles from "./playback.module.css";
import { tableId } from "./table-id.ts";
import type { Place } from "./use-place.ts";
import { useSwipe } from "./use-swipe.ts";

interface Props {
  match: MatchReply;
  place: Place;
  /** Only once the reader may know. */
  winner: string | undefined;
  /** Gives the caption room for long speeches. */
  transcribed?: boolean;
  /** For a table whose height changes with the step: keeps the buttons from moving with it. */
  restless?: boolean;
  table: ReactNode;
  controls: ReactNode;
  caption: ReactNode;
  panels: ReactNode;
}

/** The layout of a replay, in any game. */
export function Playback(props: Props): ReactNode {
  const { match, place, winner, transcribed, restless, table, controls, caption, panels } = props;
  const t = useTranslations("replay");
  const { index } = place.frame;
  const swipe = useSwipe((direction) => place.goTo(index + direction));
  return (
    <div
      className={styles.replay}
      data-step={index}
      data-restless={restless ? "" : undefined}
      data-transcribed={transcribed ? "" : undefined}
    >
      <Heading match={match} place={place} winner={winner} />
      <div className={styles.main}>
        <div id={tableId} className={styles.swiped} {...swipe}>
          {table}
        </div>
        {controls}
      </div>
      <div className={styles.side}>
        <div className={styles.swiped} {...swipe}>
          {caption}
        </div>
        {place.strayed && <Notice tone="warning">{t("strayed")}</Notice>}
        <Companions match={match} place={place} />
        {panels}
      </div>
    </div>
  );
}
