import { NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { wordsOf } from "../../../../services/engine/text.ts";
import { dayOrNightName } from "../../../../services/games/werewolf/words/stages.ts";
import type { SeatNames } from "../../../features/judge/seating/seat-names.ts";
import styles from "../../../features/replay/caption.module.css";
import { FrameTags } from "../../../features/replay/frame-tags.tsx";
import { notesOn, type Story } from "../../../features/replay/story.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { clockOf } from "../../../shared/ui/clock.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { Claimed } from "./claimed.tsx";
import { SeatChip, SeatLabel } from "./seat-label.tsx";
import { type Frame, factIn } from "./story/frames.ts";
import { headingOf, interventionIn, sentencesOf, speechIn, whispersIn } from "./story/telling.ts";
import { Tally } from "./tally.tsx";
import { useReadingStart } from "./use-reading-start.ts";

interface Props {
  frame: Frame;
  story: Story;
  names: SeatNames;
}

/** The current step, in words. */
export function Caption({ frame, story, names }: Props): ReactNode {
  const t = useTranslations("replay");
  const say = useWording();
  const element = useReadingStart(frame.index);
  const spoke = factIn(frame, "spoke");
  const vote = factIn(frame, "voted")?.vote;
  const speech = speechIn(frame, story.texts);
  const claims = frame.facts.flatMap((fact) => (fact.type === "claimed" ? [fact.claim] : []));
  const rest = spoke
    ? []
    : frame.facts.filter(({ type }) => type !== "voted" && type !== "whispered");
  const sentences = sentencesOf(rest, story.texts).map(say);
  const notes = notesOn(frame, story);

  return (
    <section ref={element} aria-label={t("now")} aria-live="polite" className={styles.caption}>
      <header>
        <h2>
          {say(dayOrNightName(frame.round, frame.time))}
          {frame.round > 0 && ` · ${say(headingOf(frame))}`}
        </h2>
        <FrameTags intervention={interventionIn(frame)} frame={frame} story={story} />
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
            <SeatChip seat={seat} state={frame.state} /> {wordsOf(words, story.texts)}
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
