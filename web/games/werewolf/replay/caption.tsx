import { NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { wordsOf } from "../../../../services/engine/text.ts";
import { dayOrNightName } from "../../../../services/games/werewolf/words/stages.ts";
import type { SeatNames } from "../../../features/judge/seating/seat-names.ts";
import styles from "../../../features/replay/caption.module.css";
import { FrameTags } from "../../../features/replay/frame-tags.tsx";
import { notesOn, type Timeline } from "../../../features/replay/timeline/timeline.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { clockOf } from "../../../shared/ui/clock.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { Claimed } from "./claimed.tsx";
import { SeatChip, SeatLabel } from "./seat-label.tsx";
import { Tally } from "./tally.tsx";
import {
  headingOf,
  interventionIn,
  sentencesOf,
  speechIn,
  whispersIn,
} from "./timeline/frame-content.ts";
import { type Frame, factIn } from "./timeline/frames.ts";
import { useReadingStart } from "./use-reading-start.ts";

interface Props {
  frame: Frame;
  timeline: Timeline;
  names: SeatNames;
}

/** The current step, in words. */
export function Caption({ frame, timeline, names }: Props): ReactNode {
  const t = useTranslations("replay");
  const say = useWording();
  const element = useReadingStart(frame.index);
  const spoke = factIn(frame, "spoke");
  const vote = factIn(frame, "voted")?.vote;
  const speech = speechIn(frame, timeline.texts);
  const claims = frame.facts.flatMap((fact) => (fact.type === "claimed" ? [fact.claim] : []));
  const rest = spoke
    ? []
    : frame.facts.filter(({ type }) => type !== "voted" && type !== "whispered");
  const sentences = sentencesOf(rest, timeline.texts).map(say);
  const notes = notesOn(frame, timeline);

  return (
    <section ref={element} aria-label={t("now")} aria-live="polite" className={styles.caption}>
      <header>
        <h2>
          {say(dayOrNightName(frame.round, frame.time))}
          {frame.round > 0 && ` · ${say(headingOf(frame))}`}
        </h2>
        <FrameTags intervention={interventionIn(frame)} frame={frame} timeline={timeline} />
      </header>
      {/* The key starts each speech scrolled to its top. */}
      <div key={frame.index} className={styles.words}>
        {spoke && (
          <p className={styles.speaker}>
            <SeatLabel seat={spoke.seat} state={frame.state} name={names[spoke.seat]} withRole />
            {spoke.seconds !== null && <time>{clockOf(spoke.seconds)}</time>}
          </p>
        )}
        {spoke && claims.length > 0 && (
          <p className={styles.claims}>
            {claims.map((claim, order) => (
              <Tag key={order} tone="info">
                <Claimed claim={claim} />
              </Tag>
            ))}
          </p>
        )}
        {sentences.length > 0 && <p className={styles.news}>{sentences.join(t("gap"))}</p>}
        {whispersIn(frame).map(({ seat, words }, order) => (
          <p key={order} className={styles.whisper}>
            <SeatChip seat={seat} state={frame.state} /> {wordsOf(words, timeline.texts)}
          </p>
        ))}
        {vote && <Tally vote={vote} state={frame.state} />}
        {frame.index === 0 && <p className={styles.hint}>{t("begin")}</p>}
        {notes.length > 0 && (
          <p className={styles.note}>
            <NotebookPen role="img" aria-label={t("note")} /> {notes.join("\n")}
          </p>
        )}
        {speech && <blockquote>{speech}</blockquote>}
      </div>
    </section>
  );
}
