import { NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { positionName } from "../../../../services/games/sanguosha/words/position-name.ts";
import styles from "../../../features/replay/caption.module.css";
import { FrameTags } from "../../../features/replay/frame-tags.tsx";
import { notesOn, type Timeline } from "../../../features/replay/timeline/timeline.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Frame } from "./timeline/frames.ts";
import { sentencesOf } from "./timeline/timeline.ts";

/** The current step, in words. */
export function Caption({ frame, timeline }: { frame: Frame; timeline: Timeline }): ReactNode {
  const t = useTranslations("replay");
  const say = useWording();
  const notes = notesOn(frame, timeline);
  const called = frame.state.ending?.called ? "called" : null;
  return (
    <section aria-label={t("now")} aria-live="polite" className={styles.caption} data-brief="">
      <header>
        <h2>{say(positionName(frame.state))}</h2>
        <FrameTags frame={frame} timeline={timeline} intervention={called} />
      </header>
      <div key={frame.index} className={styles.words}>
        {frame.index === 0 ? (
          <p className={styles.hint}>{t("begin")}</p>
        ) : (
          <p className={styles.news}>
            {sentencesOf(frame, timeline.texts).map(say).join(t("gap"))}
          </p>
        )}
        {notes.length > 0 && (
          <p className={styles.note}>
            <NotebookPen role="img" aria-label={t("note")} /> {notes.join("\n")}
          </p>
        )}
      </div>
    </section>
  );
}
